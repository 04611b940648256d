// Garçon! with typed names, for boardgame.io. It has no hourglass, forgives no misspelling, and draws no page.
const { INVALID_MOVE } = require("boardgame.io/core");

const MENU = JSON.parse(process.env.MENU);
const PRICE = Object.fromEntries(MENU.map(({ id, price }) => [id, price]));
const SPELT = new Map(MENU.map(({ id, name }) => [name.toLowerCase(), id]));
const GARCON = "garcon";
const GARCONS = 5;
const MISSES_ALLOWED = 5;

const dearestFirst = (cards) => [...cards].sort((a, b) => PRICE[b] - PRICE[a]);
const unnamed = (G) => G.tray.filter((card) => !G.named.includes(card));
const turnOf = (ctx) => Number(ctx.currentPlayer);
const leftOf = (ctx) => (turnOf(ctx) + 1) % ctx.numPlayers;

function order(table) {
  const { G, ctx, events } = table;
  const card = G.deck.pop();
  G.got = [];
  if (card !== GARCON) {
    G.tray.push(card);
    return events.endTurn();
  }
  G.garcons++;
  if (G.tray.length) beginRecital(table, "solo", [turnOf(ctx)]);
  else endRound(table, leftOf(ctx));
}

function challenge(table) {
  if (!table.G.tray.length) return INVALID_MOVE;
  const others = table.ctx.playOrder.map(Number).filter((seat) => seat !== turnOf(table.ctx));
  beginRecital(table, "challenge", others);
}

function beginRecital({ G, events }, phase, reciters) {
  Object.assign(G, { phase, reciters, tray: dearestFirst(G.tray) });
  events.setActivePlayers(phase === "solo" ? { currentPlayer: "recital" } : { others: "recital" });
}

function name(table, text) {
  const { G, playerID } = table;
  const card = SPELT.get(text.trim().toLowerCase());
  if (!card || G.named.includes(card)) return;
  if (G.tray.includes(card)) {
    G.named.push(card);
    if (G.named.length === G.tray.length) endRecital(table);
  } else if (G.phase === "solo" || ++G.misses[playerID] === MISSES_ALLOWED) giveUp(table);
}

function giveUp(table) {
  const { G, events, playerID } = table;
  G.reciters = G.reciters.filter((seat) => seat !== Number(playerID));
  if (G.reciters.length) events.endStage();
  else endRecital(table);
}

function endRecital(table) {
  const { G, ctx, events } = table;
  const [left, solo] = [unnamed(G), G.phase === "solo"];
  G.reciters = [];
  if (solo ? left.length : !left.length) {
    bill(G, turnOf(ctx), left[0] ?? G.tray[0]);
    return endRound(table, solo ? leftOf(ctx) : turnOf(ctx));
  }
  G.phase = solo ? "gift" : "deal";
  if (!solo && left.length === 1) return deal(table, left[0]);
  events.setActivePlayers({ currentPlayer: G.phase });
}

function deal(table, card) {
  const { G, ctx } = table;
  if (!unnamed(G).includes(card)) return INVALID_MOVE;
  const toTheRight = 1 + (G.got.length % (ctx.numPlayers - 1));
  bill(G, (turnOf(ctx) + ctx.numPlayers - toTheRight) % ctx.numPlayers, card);
  const left = unnamed(G);
  if (left.length === 1) deal(table, left[0]);
  else if (!left.length) endRound(table, G.got.reduce((a, b) => (PRICE[a.card] > PRICE[b.card] ? a : b)).seat);
}

function gift(table, card, seat) {
  const { G, ctx } = table;
  if (!G.tray.includes(card) || seat === turnOf(ctx) || !G.bills[seat]) return INVALID_MOVE;
  bill(G, seat, card);
  if (!G.tray.length) endRound(table, leftOf(ctx));
}

function bill(G, seat, card) {
  G.tray.splice(G.tray.indexOf(card), 1);
  G.bills[seat].push(card);
  G.got.push({ card, seat });
}

function endRound({ G, events, random }, starter) {
  G.deck = random.Shuffle([...G.deck, ...G.tray]);
  Object.assign(G, { tray: [], named: [], misses: G.misses.map(() => 0) });
  G.phase = G.garcons === GARCONS ? "over" : "turn";
  events.endTurn({ next: String(starter) });
}

function playerView({ G, ctx, playerID }) {
  const seat = playerID === null || playerID === undefined ? null : Number(playerID);
  const holds = seat !== null && G.reciters.length && (G.phase === "solo") !== (seat === turnOf(ctx));
  return {
    phase: G.phase,
    deck: G.deck.length,
    garcons: G.garcons,
    count: G.tray.length,
    top: G.phase === "turn" ? G.tray.at(-1) : undefined,
    cards: holds || G.phase === "deal" || G.phase === "gift" ? G.tray : undefined,
    named: G.named,
    reciters: G.reciters,
    misses: G.misses,
    got: G.got,
    bills: G.bills.map((cards, owner) => (owner === seat || G.phase === "over" ? cards : cards.length)),
  };
}

// Every move touches secret state, so it runs on the server alone.
const secret = (move) => ({ move, client: false });

exports.Garcon = {
  name: "garcon",
  disableUndo: true,
  setup: ({ ctx, random }) => ({
    phase: "turn",
    deck: random.Shuffle([...Object.keys(PRICE), ...Array(GARCONS).fill(GARCON)]),
    garcons: 0,
    tray: [],
    named: [],
    reciters: [],
    misses: ctx.playOrder.map(() => 0),
    got: [],
    bills: ctx.playOrder.map(() => []),
  }),
  moves: { order: secret(order), challenge: secret(challenge) },
  turn: {
    stages: {
      recital: { moves: { name: secret(name), give_up: secret(giveUp) } },
      deal: { moves: { deal: secret(deal) } },
      gift: { moves: { gift: secret(gift) } },
    },
  },
  endIf: ({ G }) =>
    G.phase === "over" && { totals: G.bills.map((cards) => cards.reduce((sum, card) => sum + PRICE[card], 0)) },
  playerView,
};
