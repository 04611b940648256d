// The switches of the menu, the name field, and a screen that stays awake.
import "./keyboard.js";
import { offerName } from "./name.js";
import { set, setting } from "./settings.js";
import { afterUpdate } from "./updates.js";

for (const toggle of document.querySelectorAll("[data-setting]")) {
  const name = toggle.dataset.setting;
  const show = () => toggle.setAttribute("aria-checked", setting(name) === "on");
  toggle.addEventListener("click", () => {
    set(name, setting(name) === "on" ? "off" : "on");
    show();
  });
  show();
}

// Browsers offer this only over HTTPS or on localhost, and drop it whenever the page is hidden.
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

document.addEventListener("visibilitychange", stayAwake);
document.addEventListener("click", stayAwake, { once: true });
stayAwake();
offerName();
afterUpdate(offerName);
