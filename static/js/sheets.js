// Opening and closing the sheets. "?" shows the rule for the present step.
import { ruleFor } from "./rulebook.js";
import { afterUpdate } from "./updates.js";

function open(id) {
  document.querySelector("dialog[open]")?.close();
  const sheet = document.getElementById(id);
  sheet.showModal();
  const empty = sheet.querySelector("[data-fetch]:empty");
  if (empty) htmx.ajax("GET", empty.dataset.fetch, { target: empty, swap: "innerHTML" });
}

async function openRule() {
  open("rules");
  const topic = document.getElementById("prompt")?.dataset.topic;
  document.getElementById("rule").replaceChildren(...(await ruleFor(topic)));
}

function outside(event, sheet) {
  const { left, right, top, bottom } = sheet.getBoundingClientRect();
  return event.clientX < left || event.clientX > right || event.clientY < top || event.clientY > bottom;
}

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.closest("[data-close]")) target.closest("dialog").close();
  if (target.matches("dialog") && outside(event, target)) target.close();
  if (target.closest("[data-open]")) open(target.closest("[data-open]").dataset.open);
  if (target.closest("[data-rules]")) openRule();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "?" && !event.target.matches("input, textarea, select")) openRule();
});

// A sheet marked so is allowed only for as long as the board offers its button.
afterUpdate(() => {
  const sheet = document.querySelector("dialog[open][data-with-opener]");
  if (sheet && !document.querySelector(`[data-open="${sheet.id}"]`)) sheet.close();
});
