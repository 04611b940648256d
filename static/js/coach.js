// Lights up the control that a hint or a lesson names, and has a screen reader say the words.
import { afterUpdate } from "./updates.js";

let said = "";
let shown = null;

function light() {
  const { lights } = document.getElementById("coach").dataset;
  const control = lights ? document.getElementById(lights) : null;
  for (const other of document.querySelectorAll("[data-lit]")) {
    if (other !== control) other.removeAttribute("data-lit");
  }
  control?.toggleAttribute("data-lit", true);
  if (control !== shown) control?.scrollIntoView({ block: "nearest" });
  shown = control;

  // A hint's words stay while its light moves on, and no screen reader sees a light.
  const words = document.getElementById("coach-words")?.textContent.trim() ?? "";
  const name = control?.getAttribute("aria-label") ?? control?.textContent ?? "";
  const saying = `${words} ${name}`.trim();
  if (saying !== said) document.getElementById("coach-voice").textContent = said = saying;
}

// On a slow link, "no hint for this moment" would arrive together with the player's turn.
function offerHint() {
  document.getElementById("hint")?.toggleAttribute("disabled", document.querySelector("#prompt.waiting") !== null);
}

for (const update of [light, offerHint]) {
  afterUpdate(update);
  update();
}
