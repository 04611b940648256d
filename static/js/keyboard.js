// Tells the style sheets of a phone's keyboard, and keeps the board's field just above it.
//   data-keyboard      on <html> while the keyboard is up
//   --visible-height   on <html> while the keyboard is up: what it leaves of the page
//   data-short         on <html> while little of the page can be seen, for whatever reason
// Android shrinks the page for its keyboard. iOS covers the page instead, and only `visualViewport` knows.
import { afterUpdate } from "./updates.js";

const SHORT = 460;
const SMALLEST_KEYBOARD = 150; // more than a browser's own bars take when they slide in
const root = document.documentElement;
const tallestAtWidth = new Map();

function measure() {
  const visible = visualViewport.height * visualViewport.scale; // zooming in is no keyboard
  const tallest = Math.max(tallestAtWidth.get(root.clientWidth) ?? 0, root.clientHeight);
  tallestAtWidth.set(root.clientWidth, tallest);
  root.toggleAttribute("data-short", visible <= SHORT);
  const up = root.toggleAttribute("data-keyboard", tallest - visible > SMALLEST_KEYBOARD);
  root.style.setProperty("--visible-height", up ? `${visible}px` : "");
}

// Shows the field's form whole, and as much as fits of what is above it. iOS would centre the field.
function showField() {
  const form = document.activeElement.closest(".game input")?.form;
  if (!form || !root.hasAttribute("data-keyboard")) return;
  scrollTo(0, 0);
  const game = document.querySelector(".game");
  game.scrollTop += Math.max(0, form.getBoundingClientRect().bottom - game.getBoundingClientRect().bottom);
}

visualViewport.addEventListener("resize", () => {
  measure();
  showField();
});
afterUpdate(showField); // the tray may have grown
measure();
