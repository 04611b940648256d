// On a page of plain forms: offers the name that this device was last given, and keeps the one that is sent.
import { offerName, rememberName } from "./name.js";

offerName();
document.addEventListener("submit", ({ target }) => {
  const name = target.querySelector("[data-own-name]")?.value;
  if (name) rememberName(name);
});
