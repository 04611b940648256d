// Plays a move on the board, as it was made or the other way: first the position before it, then the move.
import "../dialogs.js";
import "../motion.js";
import { keepFitted } from "../replay/fit.js";
import { renew } from "../replay/renew.js";
import { updated, updating } from "../updates.js";

const FIRST_LOOK = 1600; // milliseconds to take in the position
const LOOK = 700;

const ways = [...document.querySelectorAll("[data-way]")];
const fit = keepFitted(document.getElementById("reel"));
let shown = Promise.resolve();
let timer;

function show(name) {
  shown = shown.then(async () => {
    updating();
    await renew(document, document.getElementById(`frame-${name}`).content);
    fit();
    updated(name === "before");
  });
}

function play(way, after) {
  clearTimeout(timer);
  for (const other of ways) other.setAttribute("aria-pressed", other === way);
  show("before");
  timer = setTimeout(show, after, way.id);
}

for (const way of ways) way.addEventListener("click", () => play(way, LOOK));
play(document.querySelector("[data-way][aria-pressed=true]"), FIRST_LOOK);
