// Keeps a keyboard's place when an update takes its button away, and enters a field that has just appeared.
import { afterUpdate, beforeUpdate } from "./updates.js";

let focused = null;
let entered = null;

beforeUpdate(() => (focused = document.activeElement));

const boardField = () => document.querySelector("[data-autofocus]");

// An empty field holds nothing that would be lost, and what is typed next is meant for the board.
const busy = (active) => active.closest("dialog[open], select") || (active.matches("input") && active.value);

function enter(field) {
  document.querySelector(".talk.open [data-talk]")?.click(); // the chat's drawer would cover it
  field.focus({ preventScroll: true });
}

// A line of chat is an aside: the next one typed is for the board again.
document.addEventListener("submit", ({ target }) => {
  if (target.closest(".talk") && boardField()) enter(boardField());
});

afterUpdate(() => {
  const active = document.activeElement;
  const field = boardField();
  if (field && field !== entered && !busy(active)) enter(field);
  else if (focused !== document.body && (active === document.body || active.disabled)) {
    const again = focused?.id ? document.getElementById(focused.id) : null;
    (again && !again.disabled ? again : document.querySelector("#prompt, #winner"))?.focus({
      preventScroll: true,
    });
  }
  entered = field;
});

// A group that unfolds at the foot of a scrolling box would seem to have stayed shut.
document.addEventListener("click", ({ target }) => {
  const group = target.closest("summary")?.parentElement;
  if (group && !group.open) requestAnimationFrame(() => group.scrollIntoView({ block: "nearest" }));
});
