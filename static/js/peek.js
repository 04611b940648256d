// On a shared device, a button with `data-peek` shows that person's secrets for as long as it is held. They are
// fetched at that moment and removed afterwards, so the page holds them at no other time.
import { notify } from "./notice.js";

const TAP = 250; // a shorter press was probably meant as a tap
const WITHOUT_HOLDING = 6000; // a screen reader clicks, and cannot hold
const table = document.getElementById("wire").dataset.socket.replace(/\/ws.*/, "");
let held = null;

async function hold(button) {
  release();
  const panel = Object.assign(document.createElement("div"), { className: "peek" });
  panel.setAttribute("role", "status");
  (button.closest("dialog") ?? document.body).append(panel);
  held = { button, panel, since: performance.now() };
  const response = await fetch(`${table}/secrets/${button.dataset.peek}`).catch(() => null);
  if (response?.ok) panel.innerHTML = await response.text();
  return panel;
}

function release() {
  held?.panel.remove();
  held = null;
}

function letGo() {
  if (held && performance.now() - held.since < TAP) notify(held.button.dataset.hold, "hint");
  release();
}

const buttonOf = (event) => event.target.closest?.("[data-peek]");
const isPress = (event) => event.key === " " || event.key === "Enter";

document.addEventListener("pointerdown", (event) => buttonOf(event) && hold(buttonOf(event)));
document.addEventListener("pointerup", letGo);
document.addEventListener("pointercancel", release);
document.addEventListener("contextmenu", (event) => buttonOf(event) && event.preventDefault());
document.addEventListener("keydown", (event) => {
  if (!isPress(event) || !buttonOf(event)) return;
  event.preventDefault();
  if (!event.repeat) hold(buttonOf(event));
});
document.addEventListener("keyup", (event) => {
  if (!isPress(event) || !held) return;
  event.preventDefault();
  letGo();
});
document.addEventListener("click", async (event) => {
  if (!buttonOf(event) || event.detail > 0) return;
  const panel = await hold(buttonOf(event));
  setTimeout(() => panel.remove(), WITHOUT_HOLDING);
});
addEventListener("blur", release);
