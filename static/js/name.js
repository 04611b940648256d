// A name is typed once on a device.
import { set, setting } from "./settings.js";

const offered = new WeakSet();

export const rememberName = (name) => set("name", name);

export function offerName() {
  for (const field of document.querySelectorAll("[data-own-name]")) {
    if (!offered.has(field)) field.value ||= setting("name") ?? "";
    offered.add(field);
  }
}
