// Tells taps that were meant from those that were not: the second half of a double tap, and a tap that was
// already on its way when the control under it changed. All times are in milliseconds.
import { covers, identify, isForDecision, messageOf } from "./controls.js";
import { decision } from "./socket.js";
import { afterUpdate, beforeUpdate } from "./updates.js";

const DOUBLE_TAP = 400;
const NEAR = 30; // pixels
const REACTION = 400; // nobody sees a change, and aims at it, sooner
const REACTION_TO_RESULT = 900;

const coarse = matchMedia("(pointer: coarse)");
const settling = new Map();
let pointer = "mouse";
let previous = null;
let before;
let pressed = null; // the button on which the pointer last came down

const byFinger = () => coarse.matches || pointer !== "mouse";
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const controls = () => [...document.querySelectorAll(":is(#board, #pass-to) :is(button:enabled, a[href])")];

function onPress({ pointerType, target, clientX: x, clientY: y }) {
  pointer = pointerType;
  const button = target.closest("button");
  pressed = button && { x, y, candidates: identify(button), decision: decision(), updated: false };
}

document.addEventListener("pointerdown", onPress, true);

// The button that this click was meant for, if an update has moved it away between the press and the release.
export function movedAway({ target, clientX: x, clientY: y, detail }) {
  const press = pressed;
  pressed = null;
  if (!detail || !press?.updated || press.decision !== decision()) return null;
  const button = press.candidates().find((element) => element.matches("button"));
  return button && !button.contains(target) && Math.hypot(x - press.x, y - press.y) < NEAR ? button : null;
}

// If this click is the second half of a double tap, gives what was noted for the first. Else notes `first`.
// A mouse counts its own clicks. iOS says 1 for every tap, so a finger's time and place are compared.
export function firstHalfOf(event, target, first) {
  const { timeStamp: time, clientX: x, clientY: y, detail } = event;
  if (!detail) return null; // a key
  const soon = previous && time - previous.time < DOUBLE_TAP;
  const near = previous && Math.hypot(x - previous.x, y - previous.y) < NEAR;
  if (near && covers(previous.box, x, y) && (detail > 1 || (soon && byFinger()))) {
    previous.time = time;
    return previous.first;
  }
  previous = { time, x, y, first, box: (target.closest("button") ?? target).getBoundingClientRect() };
  return null;
}

// For a moment, taps pass these controls by. Keys still reach them.
export function settle(elements, time = REACTION) {
  for (const element of elements) {
    clearTimeout(settling.get(element));
    element.toggleAttribute("data-settling", true);
    settling.set(element, setTimeout(release, time, element));
  }
}

function release(element) {
  settling.delete(element);
  element.removeAttribute("data-settling");
}

beforeUpdate(() => {
  const place = (control) => ({ box: control.getBoundingClientRect(), sends: control.dataset.send });
  before = { decision: decision(), places: byFinger() ? controls().map(place) : [] };
});

function tookAnothersPlace(control) {
  const [box, message] = [control.getBoundingClientRect(), messageOf(control)];
  const meansTheSame = ({ sends }) => sends === control.dataset.send && !(message && isForDecision(message));
  return before.places.some((place) => overlap(place.box, box) && !meansTheSame(place));
}

afterUpdate(() => {
  if (pressed) pressed.updated = true;
  settling.forEach((_, element) => element.toggleAttribute("data-settling", true)); // the update wiped it
  if (decision() === before.decision) return;
  if (document.getElementById("winner")) settle(controls(), REACTION_TO_RESULT);
  else if (before.places.length) settle(controls().filter(tookAnothersPlace));
});
