// A lesson, a hint or a banner takes height that a board was laid out to have. The board keeps its layout
// and is drawn smaller, so that none of it is covered or pushed out of view.
const SMALLEST = 0.7; // below this it scrolls instead

const game = document.querySelector(".game");
const intruders = document.querySelectorAll(".banners, .coaching, .notices");
const page = document.body.style;

function fit() {
  page.removeProperty("--lent");
  const left = game.offsetHeight;
  const taken = [...intruders].reduce((sum, intruder) => sum + intruder.offsetHeight, 0);
  const scale = Math.max(SMALLEST, left / (left + taken));
  document.body.toggleAttribute("data-shrunk", taken > 0);
  page.setProperty("--shrunk", scale);
  page.setProperty("--lent", `${left / scale - left}px`);
}

const observer = new ResizeObserver(fit);
for (const box of [...intruders, document.body]) observer.observe(box);
