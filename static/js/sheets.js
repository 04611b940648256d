// The sheets of a table's page. "?" shows the rule for the present step.
import { open } from "./dialogs.js";
import { ruleFor } from "./rulebook.js";
import { afterUpdate } from "./updates.js";

async function openRule() {
  open("rules");
  const topic = document.getElementById("prompt")?.dataset.topic;
  document.getElementById("rule").replaceChildren(...(await ruleFor(topic)));
}

document.addEventListener("click", ({ target }) => target.closest("[data-rules]") && openRule());

document.addEventListener("keydown", (event) => {
  if (event.key === "?" && !event.target.matches("input, textarea, select")) openRule();
});

// A sheet marked so is allowed only for as long as the board offers its button.
afterUpdate(() => {
  const sheet = document.querySelector("dialog[open][data-with-opener]");
  if (sheet && !document.querySelector(`[data-open="${sheet.id}"]`)) sheet.close();
});
