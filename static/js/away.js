// Notices that a player has come back to a game that went on without them, and only then fetches what they missed.
//   data-missed="live|days"   on #sheets: this player's missed turns can be shown, and the table's pace
import { onImpatience } from "./layers.js";
import { set, setting } from "./settings.js";
import { step } from "./socket.js";
import { recall, store } from "./tab-storage.js";
import { afterUpdate } from "./updates.js";

const LONG_AWAY = 30_000; // at a live table, a reload or a glance elsewhere is no absence
const TO_RECONNECT = 20_000; // a phone that wakes needs a while to find that its socket is dead
const TABLES_KEPT = 100;

const { table, socket } = document.getElementById("wire").dataset;
let cameBack = null; // null until the page is first live
let busy = false; // the player has touched the page since coming back

// Until the missed turns are watched or skipped, the tab remembers the step from which they run.
const OFFER = `missed:${table}`;
const forgetOffer = () => store(OFFER, null);
let lostInReload = recall(OFFER) !== null;

const pace = () => document.getElementById("sheets").dataset.missed;
// For each table, the step that this device showed last, and when.
const marks = () => JSON.parse(setting("shown") ?? "[]");

function mark() {
  if (!pace()) return;
  const others = marks().filter(([other]) => other !== table);
  set("shown", JSON.stringify([[table, step(), Date.now()], ...others].slice(0, TABLES_KEPT)));
}

async function catchUp() {
  if (!pace()) return;
  const [, shown = 0, at] = marks().find(([other]) => other === table) ?? [];
  const wasAway = shown < step() && (pace() === "days" || Date.now() - at >= LONG_AWAY);
  mark();
  if (!wasAway && !lostInReload) return;
  const since = recall(OFFER) ?? shown;
  store(OFFER, since);
  busy = lostInReload = false;
  const response = await fetch(socket.replace(/ws$/, `missed?shown=${since}`));
  if (response.status !== 200) return forgetOffer();
  const [{ present }, html] = await Promise.all([import("./replay/missed.js"), response.text()]);
  present(html, { busy, onEnd: forgetOffer });
}

// Without a connection there is nothing to show, and the board says all that the move needs.
const tryToCatchUp = () => catchUp().catch(() => {});

onImpatience(() => (busy = true));

afterUpdate((anew) => {
  cameBack ??= Date.now();
  if (document.hidden) return;
  if (anew && (pace() === "days" || Date.now() - cameBack < TO_RECONNECT)) tryToCatchUp();
  else mark();
});

document.addEventListener("visibilitychange", () => {
  if (cameBack === null) return;
  if (document.hidden) return mark();
  cameBack = Date.now();
  tryToCatchUp();
});
