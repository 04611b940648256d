import "./push/keep-current.js";
import { offerName, rememberName } from "./name.js";

offerName();
document.addEventListener("submit", () => rememberName(document.querySelector("[data-own-name]").value));
