// A table's notification is put away once the table is in sight.
import { closeNotifications } from "./subscription.js";

const close = () => document.hidden || closeNotifications(document.getElementById("wire").dataset.table);

document.addEventListener("visibilitychange", close);
close();
