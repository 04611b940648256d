// Moves through a replay without reloading: by itself, or by its links, its slider and the keyboard.
//   data-turn-page   on a link: it leads to another moment of this replay
import "./dialogs.js";
import "./motion.js";
import "./share.js";
import { calm } from "./layers.js";
import { press } from "./pressed.js";
import { autoplay } from "./replay/autoplay.js";
import { keepFitted } from "./replay/fit.js";
import { renew } from "./replay/renew.js";
import { updated, updating } from "./updates.js";

const STEPS = { back: -1, next: 1 };
const AHEAD = 2; // turns that are fetched before they are wanted, so that a slow link does not show
const KEPT = 24;

const byId = (id) => document.getElementById(id);
const queryOf = (address) => Object.fromEntries(new URL(address, location).searchParams);
const slider = byId("turn");
const LAST = Number(slider.max);
const withinGame = (turn) => Math.min(Math.max(turn, 0), LAST);
const fit = keepFitted(byId("reel"));
const pages = new Map();

// Taps add up in `wanted`, so five on "Next" are five turns on, however slowly the pages come.
let wanted = queryOf(byId("where").dataset.address);
let shown = wanted;
const presses = [];
let loading = false;

function pageAt(query) {
  const address = `?${new URLSearchParams(query)}`;
  if (!pages.has(address)) {
    const text = fetch(address).then((response) => (response.ok ? response.text() : Promise.reject()));
    pages.set(address, text.catch(() => void pages.delete(address)));
    if (pages.size > KEPT) pages.delete(pages.keys().next().value);
  }
  return pages.get(address);
}

// So many turns from the one that is wanted. A link that was sent may point into a turn: the page knows which.
function turnsOn(count) {
  const beside = () => Number(queryOf(byId(count > 0 ? "next" : "back").href).turn) - Math.sign(count);
  return { turn: withinGame(Number(wanted.turn ?? beside()) + count), seat: wanted.seat };
}

async function want(query, id) {
  wanted = query;
  if (id) presses.push(press(() => byId(id)));
  if (loading) return;
  loading = true;
  while (shown !== wanted) await show(wanted);
  loading = false;
  presses.splice(0).forEach((release) => release());
  arrive();
  keepAddress();
  for (let count = 1; count <= AHEAD; count++) pageAt(turnsOn(count));
}

async function show(query) {
  const text = await pageAt(query);
  const goesOn = query.seat === shown.seat && query.turn === Number(queryOf(byId("next").href).turn);
  shown = query;
  if (!text) return location.assign(`?${new URLSearchParams(query)}`);
  const page = new DOMParser().parseFromString(text, "text/html");
  updating();
  await renew(document, page);
  slider.defaultValue = page.getElementById("turn").defaultValue;
  fit();
  updated(!goesOn); // pieces travel only from one turn to the next
}

// Safari allows a page only so many changes of its address, and dragging the slider would use them up.
let addressSoon;
function keepAddress() {
  clearTimeout(addressSoon);
  addressSoon = setTimeout(() => history.replaceState(null, "", byId("where").dataset.address), 300);
}

function arrive() {
  slider.value = slider.defaultValue;
  slider.setAttribute("aria-valuetext", byId("where").dataset.spoken);
  if (shown.turn === LAST) player.play(false);
  player.wait();
}

// At the result, "Play" begins again. A note that is open is being read.
const player = autoplay(document, () => {
  if (document.querySelector("dialog[open]")) return player.wait();
  want(Number(slider.value) === LAST ? { turn: 0, seat: wanted.seat } : turnsOn(1));
});

function follow(link) {
  const query = queryOf(link.href);
  if (link.closest(".eyes")) return want({ ...wanted, seat: query.seat });
  player.play(false);
  if (link.id in STEPS) return want(turnsOn(STEPS[link.id]), link.id);
  want({ turn: Number(query.turn), seat: wanted.seat }, link.id);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-turn-page]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  follow(link);
});

function slideTo(turn) {
  player.play(false);
  slider.value = turn;
  if (turn !== wanted.turn) want({ turn, seat: wanted.seat });
}

slider.addEventListener("input", () => slideTo(slider.valueAsNumber));

// An iPhone moves a slider only by its thumb, which is thin here. A finger anywhere on the chart should do.
function onTouch(event) {
  if (event.pointerType !== "touch") return;
  const { left, width } = byId("plot").getBoundingClientRect();
  slideTo(withinGame(Math.round((LAST * (event.clientX - left)) / width)));
}
for (const gesture of ["pointerdown", "pointermove"]) slider.addEventListener(gesture, onTouch);

document.addEventListener("keydown", (event) => {
  const id = { ArrowLeft: "back", ArrowRight: "next", " ": "play" }[event.key];
  const isTaken = event.target.closest(id === "play" ? "button, dialog" : "input, dialog");
  if (!id || isTaken || event.altKey || event.metaKey) return;
  event.preventDefault();
  byId(id).click();
});

arrive();
if ("plays" in byId("reel").dataset && !calm.matches) player.play(true);
pageAt(turnsOn(1));
