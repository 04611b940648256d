// Steps through a replay without reloading, by its links, its slider or the arrow keys.
import "./dialogs.js";
import "./fit.js";
import "./motion.js";
import "./share.js";
import { press } from "./pressed.js";
import { updated, updating } from "./updates.js";

const STEPS = { back: -1, next: 1 };
const slider = () => document.getElementById("move");

// Taps add up here, so five on "Next" are five moves on, however slowly the pages come.
let wanted = { move: slider().defaultValue, seat: slider().form.elements.seat.value };
let presses = [];
let loading = false;

async function want(change, id) {
  wanted = { ...wanted, ...change };
  if (id) presses.push(press(() => document.getElementById(id)));
  if (loading) return;
  loading = true;
  for (let loaded = null; loaded !== wanted;) await show((loaded = wanted));
  loading = false;
  slider().value = slider().defaultValue;
  presses.forEach((release) => release());
  presses = [];
}

async function show(position) {
  const address = `?${new URLSearchParams(position)}`;
  const text = await fetch(address)
    .then((response) => response.ok && response.text())
    .catch(() => null);
  if (!text) return location.assign(address);
  updating();
  await htmx.swap({ text, target: "#reel", select: "#reel", swap: "outerMorph" });
  history.replaceState(null, "", address);
  updated(false);
}

// Each link changes either the move or the seat. The rest of its address may be out of date.
function changeBy(link) {
  const { move, seat } = Object.fromEntries(new URL(link.href).searchParams);
  if (link.closest(".eyes")) return { seat };
  if (!(link.id in STEPS)) return { move };
  return { move: Math.min(Math.max(Number(wanted.move) + STEPS[link.id], 0), slider().max) };
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-turn-page]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  want(changeBy(link), link.id);
});

document.addEventListener("change", ({ target }) => target === slider() && want({ move: target.value }));

document.addEventListener("keydown", (event) => {
  const link = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
  if (link && !event.altKey && !event.target.matches("input")) document.getElementById(link).click();
});
