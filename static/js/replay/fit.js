// A caption and its controls take room that a board was laid out to have. Where the board then lacks what
// css/replay/layout.css says it needs, or overflows, it is laid out larger and drawn smaller.
const SMALLEST = 0.55; // below this it scrolls instead

// Gives the function that fits the board again, for when it has changed.
export function keepFitted(reel) {
  const game = reel.querySelector(".game");

  function fit() {
    game.style.setProperty("--scale", 1);
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const needs = (side) => rem * parseFloat(getComputedStyle(game).getPropertyValue(`--needs-${side}`));
    const across = game.clientWidth / needs("width");
    const down = game.clientHeight / Math.max(needs("height"), game.scrollHeight);
    game.style.setProperty("--scale", Math.max(SMALLEST, Math.min(1, across, down)));
  }

  const observer = new ResizeObserver(fit);
  for (const box of [reel, reel.querySelector(".projector")]) observer.observe(box);
  return fit;
}
