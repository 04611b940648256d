// Pieces travel, so that a rival's move can be followed. Motion never blocks input.
//   data-piece="key"    slides from where the piece with that key was before the update
//   data-from="css"     on a new piece: it comes from that element
//   data-to="css"       on a piece that may vanish: it goes to that element
//   data-delay="2"      waits for so many other steps
//   <template data-from data-to> new in the log or on the board: its content flies from one to the other
// With reduced motion, what changed is outlined instead.
import { calm } from "./layers.js";
import { afterUpdate, beforeUpdate } from "./updates.js";

const MOVE = { duration: 380, easing: "cubic-bezier(.2, .8, .3, 1)", fill: "backwards" };
const STAGGER = 140;
const flown = new WeakSet();

const pieces = (root) => [...root.querySelectorAll("[data-piece]")];
const timing = (element) => ({ ...MOVE, delay: STAGGER * (element.dataset.delay ?? 0) });

// Places are in the board's own pixels, so that a banner that pushes it down or shrinks it moves no piece.
function board(root) {
  const game = root.querySelector(".game");
  const { left, top, width } = game.getBoundingClientRect();
  const scale = width / game.offsetWidth;
  return { left, top: top - game.scrollTop * scale, scale };
}

function placeOf(element) {
  const box = element?.getBoundingClientRect();
  if (!box?.width) return null;
  const { left, top, scale } = board(element.getRootNode());
  return { x: (box.left + box.width / 2 - left) / scale, y: (box.top + box.height / 2 - top) / scale };
}

const find = (root, selector) => placeOf(selector && root.querySelector(selector));

function outline(element) {
  element?.animate({ outline: ["3px solid #ffd23f", "3px solid #ffd23f"] }, 1200);
}

function slide(element, from, to) {
  if (!from || !to || Math.hypot(from.x - to.x, from.y - to.y) < 6) return;
  if (calm.matches) return outline(element);
  const start = `${from.x - to.x}px ${from.y - to.y}px`;
  // Raised by a class: an animation that held `z-index` could not be left to the compositor.
  element.classList.add("sliding");
  element.animate({ translate: [start, "0 0"] }, timing(element)).onfinish = () =>
    element.classList.remove("sliding");
}

function fly(root, content, from, selector, how) {
  const to = find(root, selector);
  if (!from || !to) return;
  if (calm.matches) return outline(root.querySelector(selector));
  const ghost = Object.assign(document.createElement("div"), { className: "in-flight", inert: true });
  ghost.append(content);
  for (const part of ghost.querySelectorAll("*"))
    ["id", "data-piece", "data-cue"].forEach((name) => part.removeAttribute(name));
  root.querySelector(".game").parentElement.append(ghost);
  const { left, top, scale } = board(root);
  const at = ({ x, y }) => `calc(${left + x * scale}px - 50%) calc(${top + y * scale}px - 50%)`;
  ghost.animate({ translate: [at(from), at(to)], opacity: [1, 1, 0.2] }, { ...how, duration: 600 }).onfinish =
    () => ghost.remove();
}

const placesOfPieces = (root) =>
  new Map(
    pieces(root).map((piece) => [
      piece.dataset.piece,
      { place: placeOf(piece), copy: piece.dataset.to && piece.cloneNode(true) },
    ]),
  );

function travel(root, before, anew) {
  const flights = [...root.querySelectorAll("template[data-to]")].filter((flight) => !flown.has(flight));
  flights.forEach((flight) => flown.add(flight));
  if (anew || document.hidden) return;
  const slides = []; // all are measured before any starts, so that the page is laid out only once
  for (const piece of pieces(root)) {
    const was = before.get(piece.dataset.piece);
    before.delete(piece.dataset.piece);
    if (piece.getAnimations().some((running) => running.constructor === Animation)) continue;
    slides.push([piece, was ? was.place : find(root, piece.dataset.from), placeOf(piece)]);
  }
  for (const way of slides) slide(...way);
  for (const { place, copy } of before.values()) if (copy) fly(root, copy, place, copy.dataset.to, timing(copy));
  for (const flight of flights.slice(-12)) {
    fly(root, flight.content.cloneNode(true), find(root, flight.dataset.from), flight.dataset.to, timing(flight));
  }
}

// For the board in a document or a shadow root: what to call before and after each change to it.
export function motionIn(root) {
  let places = new Map();
  return { before: () => (places = placesOfPieces(root)), after: (anew) => travel(root, places, anew) };
}

const motion = motionIn(document);
beforeUpdate(motion.before);
afterUpdate(motion.after);
