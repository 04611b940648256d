// Steps through a replay without reloading, by its links, its slider or the arrow keys.
import "./dialogs.js";
import "./motion.js";
import "./share.js";
import { updated, updating } from "./updates.js";

let latest = null;

async function show(address) {
  const wanted = (latest = address);
  const text = await fetch(address).then(
    (response) => response.ok && response.text(),
    () => null,
  );
  if (wanted !== latest) return;
  if (!text) return location.assign(address);
  updating();
  await htmx.swap({ text, target: "#reel", select: "#reel", swap: "outerMorph" });
  const slider = document.getElementById("move");
  slider.value = slider.defaultValue;
  history.replaceState(null, "", address);
  updated(false);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-turn-page]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(link.href);
});

document.addEventListener("change", ({ target }) =>
  show(`?${new URLSearchParams(new FormData(target.form))}`),
);

document.addEventListener("keydown", (event) => {
  const link = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
  if (link && !event.altKey && !event.target.matches("input")) document.getElementById(link).click();
});
