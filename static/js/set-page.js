// The page of one card set.
import { offerName, rememberName } from "./name.js";
import "./share.js";

offerName();
document.addEventListener("submit", ({ target }) => {
  const name = target.querySelector("[data-own-name]")?.value;
  if (name) rememberName(name);
});
