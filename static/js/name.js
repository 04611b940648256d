// A name is typed once on a device. Until then, a field's `data-own-name` may know it from the person's tables.
import { set, setting } from "./settings.js";

const offered = new WeakSet();

export const rememberName = (name) => set("name", name);

export function offerName() {
  for (const field of document.querySelectorAll("[data-own-name]")) {
    if (!offered.has(field)) field.value ||= setting("name") ?? field.dataset.ownName;
    offered.add(field);
  }
}
