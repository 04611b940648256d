// Buttons, forms and menus carry their message. It is read at the moment of use, so updates cannot stale it.
import { send } from "./socket.js";
import { rememberName } from "./name.js";

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-send]");
  const secondHalf = event.detail > 1 && !button?.hasAttribute("data-repeat");
  if (button && !secondHalf) send(JSON.parse(button.dataset.send));
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.send) return;
  event.preventDefault();
  const message = JSON.parse(form.dataset.send);
  const typed = Object.fromEntries(new FormData(form));
  // Far more than is accepted, so that the server says why; little enough for it to read the message.
  for (const [name, text] of Object.entries(typed))
    (message.actions?.[0] ?? message)[name] = text.slice(0, 2000);
  if (typed.name) rememberName(typed.name);
  form.reset();
  send(message, () => {
    for (const [name, text] of Object.entries(typed)) form.elements[name].value ||= text;
  });
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("select[data-choose]")) send(JSON.parse(target.value));
});

// A menu that has been used no longer follows its `selected` attribute by itself.
new MutationObserver((changes) => {
  for (const { target } of changes) target.selected = target.defaultSelected;
}).observe(document.body, { subtree: true, attributeFilter: ["selected"] });
