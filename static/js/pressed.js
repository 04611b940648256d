// Shows a tap at once, with no answer needed: `data-tap` is "pressed", and "waiting" once the answer is late.
import { afterUpdate } from "./updates.js";

const LATE = 400;
const presses = new Set();

// An update wipes the attribute, and may replace the element.
function paint() {
  const looks = new Map([...presses].reverse().map(({ find, look }) => [find(), look]));
  for (const element of document.querySelectorAll("[data-tap]")) {
    if (!looks.has(element)) delete element.dataset.tap;
  }
  looks.forEach((look, element) => element?.setAttribute("data-tap", look));
}

// `find` gives the element as the page then is. The result is the function that lets go of it.
export function press(find) {
  const held = { find, look: "pressed" };
  const timer = setTimeout(() => {
    held.look = "waiting";
    paint();
  }, LATE);
  presses.add(held);
  paint();
  return () => {
    clearTimeout(timer);
    presses.delete(held);
    paint();
  };
}

afterUpdate(paint);
