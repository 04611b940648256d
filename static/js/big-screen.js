// What only the big screen does: reactions float up over it, and it asks once for the tap that allows sound.
import { addLayer, between, calm } from "./layers.js";
import { setting } from "./settings.js";
import { onNewLines } from "./talk.js";
import { beforeUpdate } from "./updates.js";

const MOST_FOR_A_LINE = 8;
const MOST_AT_ONCE = 32;
const FLOAT = 3200; // milliseconds

function float(layer, face, delay) {
  const copy = Object.assign(new Image(), { src: face.src, alt: "", className: "floating" });
  copy.style.left = `${between(2, 92)}%`;
  layer.append(copy);
  if (calm.matches) return setTimeout(() => copy.remove(), FLOAT);
  const end = `translate(${between(-4, 4)}rem, ${between(-75, -55)}vh) rotate(${between(-20, 20)}deg)`;
  const path = { transform: ["scale(0.5)", end], opacity: [0, 1, 1, 1, 1, 0] };
  copy.animate(path, { duration: FLOAT, delay, easing: "ease-out", fill: "both" }).onfinish = () =>
    copy.remove();
}

// A reaction's line comes again as its count grows, and one face floats for each that is new.
function floatReactions() {
  const layer = addLayer("crowd");
  let counts = new Map();
  beforeUpdate(() => {
    const lines = [...document.querySelectorAll("#log [data-reaction]")];
    counts = new Map(lines.map(({ dataset }) => [dataset.line, Number(dataset.count)]));
  });
  onNewLines((lines) => {
    if (document.hidden) return;
    for (const line of lines.filter((line) => line.dataset.reaction)) {
      const fresh = line.dataset.count - (counts.get(line.dataset.line) ?? 0);
      const faces = Math.min(fresh, MOST_FOR_A_LINE, MOST_AT_ONCE - layer.childElementCount);
      for (let count = 0; count < faces; count++) float(layer, line.querySelector(".face"), 120 * count);
    }
  });
}

// Any tap or key will do: sound.js hears it too.
function askForSound() {
  const button = document.getElementById("allow-sound");
  button.hidden = setting("sound") !== "on";
  for (const gesture of ["click", "keyup"]) document.addEventListener(gesture, () => (button.hidden = true));
}

floatReactions();
askForSound();
