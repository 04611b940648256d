// Keeps a keyboard's place when an update takes its button away, and enters a field that has just appeared.
import { afterUpdate, beforeUpdate } from "./updates.js";

let focused = null;
let entered = null;

beforeUpdate(() => (focused = document.activeElement));

afterUpdate(() => {
  const active = document.activeElement;
  const busy = active.matches("input, select") || active.closest("dialog[open], .talk.open");
  const field = document.querySelector("[data-autofocus]");
  if (field && field !== entered && !busy) field.focus({ preventScroll: true });
  else if (focused !== document.body && (active === document.body || active.disabled)) {
    const again = focused?.id ? document.getElementById(focused.id) : null;
    (again && !again.disabled ? again : document.querySelector("#prompt, #winner"))?.focus({
      preventScroll: true,
    });
  }
  entered = field;
});
