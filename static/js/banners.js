// A banner never moves a control. It lies over the top of the board, and the page makes room for it only when
// nobody is aiming: as a new decision appears, when the board has nothing to tap, or when the player turns to the
// banner or to the keyboard. The room of a banner that the player has answered is given back too.
import { step } from "./socket.js";
import { settle } from "./stray-taps.js";
import { afterUpdate, beforeUpdate } from "./updates.js";

const WITH_NEW_DECISION = 300; // milliseconds; a banner may come a moment after its step

const area = document.querySelector(".banners");
let shownStep = step();
let followsUntil = 0;
let buttons = new Set();
let lastTapOnBanner = false;
let couldAim = false;

const needed = () => [...area.children].reduce((sum, part) => sum + part.offsetHeight, 0);
const hasControls = () => document.querySelector("#board [data-send]:not(:disabled)") !== null;
const canAim = () => !lastTapOnBanner && hasControls();

export function makeRoom() {
  area.style.setProperty("--room", `${needed()}px`);
}

function giveRoomBack() {
  if (needed() < area.offsetHeight) makeRoom();
}

function onResize() {
  if (performance.now() < followsUntil || !hasControls()) return requestAnimationFrame(makeRoom);
  if (!canAim()) requestAnimationFrame(giveRoomBack);
  // A button that comes to lie over the board must not take a tap that was meant for the board.
  const known = buttons;
  buttons = new Set(
    [...area.querySelectorAll("button")].filter((button) => button.closest(".banner")?.offsetHeight),
  );
  settle([...buttons].filter((button) => !known.has(button)));
}

const observer = new ResizeObserver(onResize);
for (const part of area.children) observer.observe(part);

beforeUpdate(() => (couldAim = canAim()));

afterUpdate(() => {
  if (!couldAim) giveRoomBack();
  if (step() === shownStep) return;
  shownStep = step();
  followsUntil = performance.now() + WITH_NEW_DECISION;
  makeRoom();
});

document.addEventListener("pointerdown", ({ target }) => (lastTapOnBanner = area.contains(target)));
area.addEventListener("click", ({ target }) => target.closest("[data-send]") || makeRoom());
document.addEventListener("keydown", ({ key }) => key === "Tab" && makeRoom());
addEventListener("resize", makeRoom); // everything moves then anyway
makeRoom();
