// Pieces travel, so that a rival's move can be followed. Motion never blocks input.
//   data-piece="key"    slides from where the piece with that key was before the update
//   data-from="css"     on a new piece: it comes from that element
//   data-to="css"       on a piece that may vanish: it goes to that element
//   data-delay="2"      waits for so many other steps
//   <template data-from data-to> new in the log or on the board: its content flies from one to the other
// With reduced motion, what changed is outlined instead.
import { afterUpdate, beforeUpdate } from "./updates.js";

const MOVE = { duration: 380, easing: "cubic-bezier(.2, .8, .3, 1)", fill: "backwards" };
const STAGGER = 140;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const flown = new WeakSet();
let before = new Map();
let top = 0;

const pieces = () => [...document.querySelectorAll("[data-piece]")];
const timing = (element) => ({ ...MOVE, delay: STAGGER * (element.dataset.delay ?? 0) });

function placeOf(element) {
  const box = element?.getBoundingClientRect();
  if (!box?.width) return null;
  return { x: box.left + box.width / 2 + scrollX, y: box.top + box.height / 2 + scrollY };
}

// Relative to the board, so that a banner that pushes everything down moves no piece.
const boardTop = () => document.querySelector(".game").offsetTop;
const find = (selector) => placeOf(selector && document.querySelector(selector));
// Places are measured on the screen, but a piece on a zoomed board moves in the board's pixels.
const shift = (from, to, zoom = 1) => `${(from.x - to.x) / zoom}px ${(from.y - to.y) / zoom}px`;

function outline(element) {
  element?.animate({ outline: ["3px solid #ffd23f", "3px solid #ffd23f"] }, 1200);
}

function slide(element, from, to) {
  if (!from || !to || Math.hypot(from.x - to.x, from.y - to.y) < 6) return;
  if (calm.matches) return outline(element);
  const start = shift(from, to, element.currentCSSZoom);
  element.animate({ translate: [start, "0 0"], zIndex: [4, 4] }, timing(element));
}

function fly(content, from, selector, how) {
  const to = find(selector);
  if (!from || !to) return;
  if (calm.matches) return outline(document.querySelector(selector));
  const ghost = Object.assign(document.createElement("div"), { className: "in-flight", inert: true });
  ghost.append(content);
  for (const part of ghost.querySelectorAll("*"))
    ["id", "data-piece", "data-cue"].forEach((name) => part.removeAttribute(name));
  document.body.append(ghost);
  const at = ({ x, y }) => `calc(${x - scrollX}px - 50%) calc(${y - scrollY}px - 50%)`;
  ghost.animate({ translate: [at(from), at(to)], opacity: [1, 1, 0.2] }, { ...how, duration: 600 }).onfinish =
    () => ghost.remove();
}

beforeUpdate(() => {
  top = boardTop();
  before = new Map(
    pieces().map((piece) => [
      piece.dataset.piece,
      { place: placeOf(piece), copy: piece.dataset.to && piece.cloneNode(true) },
    ]),
  );
});

afterUpdate((anew) => {
  const flights = [...document.querySelectorAll("template[data-to]")].filter(
    (flight) => !flown.has(flight),
  );
  flights.forEach((flight) => flown.add(flight));
  if (anew || document.hidden) return;
  const pushed = boardTop() - top;
  for (const piece of pieces()) {
    const was = before.get(piece.dataset.piece);
    before.delete(piece.dataset.piece);
    if (piece.getAnimations().some((running) => running.constructor === Animation)) continue;
    slide(
      piece,
      was ? was.place && { ...was.place, y: was.place.y + pushed } : find(piece.dataset.from),
      placeOf(piece),
    );
  }
  for (const { place, copy } of before.values()) if (copy) fly(copy, place, copy.dataset.to, timing(copy));
  for (const flight of flights.slice(-12)) {
    fly(flight.content.cloneNode(true), find(flight.dataset.from), flight.dataset.to, timing(flight));
  }
});
