// A lesson, a hint or a banner takes height that a board was laid out to have. The board keeps its layout
// and is drawn smaller, so that none of it is covered or pushed out of view.
import { afterUpdate } from "./updates.js";

const SMALLEST = 0.7; // below this it scrolls instead

const game = document.querySelector(".game");
const intruders = document.querySelectorAll(".banners, .coaching, .notices");
const page = document.body.style;
let taken = 0;

const intruding = () => [...intruders].reduce((sum, intruder) => sum + intruder.offsetHeight, 0);

function fit() {
  page.removeProperty("--lent");
  const left = game.offsetHeight;
  taken = intruding();
  const scale = Math.max(SMALLEST, left / (left + taken));
  document.body.toggleAttribute("data-shrunk", taken > 0);
  page.setProperty("--shrunk", scale);
  page.setProperty("--lent", `${left / scale - left}px`);
}

const observer = new ResizeObserver(fit);
for (const box of [...intruders, document.body]) observer.observe(box);
// The observer would come after motion.js, which would take the squeezed board for a move of its pieces.
afterUpdate(() => intruding() === taken || fit());
