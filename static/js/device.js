// What belongs to this device: the switches of the menu, the name field, its keyboard and its screen.
import "./keyboard.js";
import "./wake-lock.js";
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
  afterUpdate(show);
}

offerName();
afterUpdate(offerName);
