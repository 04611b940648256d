// Draws the server's timer. It counts from the time remaining, so the device's own clock does not matter.
// Style sheets get `--left`, from 1 down to 0, smoothly inside `role="timer"`.
// Elements with `data-seconds` get the figure.
// <html> has `data-last-seconds` while the end presses.
import { play } from "./sound.js";
import { afterUpdate } from "./updates.js";

const SHORT = 5000; // a timer so short that it would jump in whole seconds
const root = document.documentElement;
let source = null;
let ends = 0;
let shown = null;

function draw() {
  const { kind, length, left, still } = source.dataset;
  root.dataset.timer = kind ?? "";
  root.toggleAttribute("data-still", still !== undefined);
  const running = Boolean(kind) && still === undefined && document.body.hasAttribute("data-live");
  if (!running) root.removeAttribute("data-last-seconds");
  if (!kind) return;
  if (!running && still === undefined) return; // offline: the server may be down, and its time standing still
  const remaining = running ? Math.min(Math.max(0, ends - performance.now()), length) : Number(left);
  const seconds = Math.ceil(remaining / 1000);
  // A change on <html> restyles the whole page, so between whole seconds only the timers themselves get it.
  const whole = seconds !== shown || !running || length <= SHORT;
  for (const element of [...(whole ? [root] : []), ...document.querySelectorAll("[role=timer]")]) {
    element.style.setProperty("--left", (remaining / Math.max(length, 1)).toFixed(3));
  }
  for (const element of document.querySelectorAll("[data-seconds]")) {
    if (element.textContent !== String(seconds)) element.textContent = seconds;
  }
  const mine = kind === "hourglass" || document.querySelector("#prompt:not(.waiting)");
  const pressing = root.toggleAttribute("data-last-seconds", running && seconds <= 5 && length >= 10000);
  if (pressing && seconds !== shown && seconds > 0 && mine) play("tick");
  shown = seconds;
}

afterUpdate(() => {
  const timer = document.getElementById("timer");
  // With `data-wait`, the sand stays at the top for so long: a shared device is being passed on.
  if (timer !== source) ends = performance.now() + Number(timer.dataset.left) + Number(timer.dataset.wait ?? 0);
  source = timer;
  draw();
});

setInterval(() => source?.dataset.kind && draw(), 100);
