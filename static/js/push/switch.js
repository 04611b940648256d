// The switch for notifications, and the reason under it when they cannot be turned on.
import { isOn, obstacle, turnOff, turnOn } from "./subscription.js";

// `on` is null until it is known.
export const state = { on: null, reason: null, busy: false };
export const changes = new EventTarget();

export function draw() {
  const toggle = document.getElementById("push-switch");
  toggle?.setAttribute("aria-checked", state.on === true);
  toggle?.setAttribute("aria-busy", state.busy);
  for (const reason of document.querySelectorAll("[data-push-reason]")) {
    reason.hidden = reason.dataset.pushReason !== state.reason;
  }
}

function set(changed) {
  Object.assign(state, changed);
  draw();
  changes.dispatchEvent(new Event("change"));
}

export async function toggle() {
  if (state.busy) return;
  if (obstacle()) return set({ reason: obstacle() });
  set({ busy: true, reason: null });
  try {
    set({ on: await (state.on ? turnOff() : turnOn()), reason: obstacle(), busy: false });
  } catch ({ message }) {
    set({ reason: message === "unknown-service" ? message : "failed", busy: false });
  }
}

async function look() {
  const on = await isOn().catch(() => state.on);
  if (!state.busy) set({ on, reason: obstacle() });
}

document.addEventListener("click", ({ target }) => target.closest("#push-switch") && toggle());
// Whoever was told to change a setting comes back from it.
document.addEventListener("visibilitychange", () => document.hidden || (state.reason === "denied" && look()));
look();
