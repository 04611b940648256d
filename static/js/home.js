import { offerName, rememberName } from "./name.js";

offerName();
document.addEventListener("submit", () => rememberName(document.querySelector("[data-own-name]").value));

import("./push/keep-current.js"); // last, since nothing on the page waits for it
