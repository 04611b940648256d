// Loads what a table's page needs for notifications, and nothing where they are neither used nor offered.
import { afterUpdate } from "./updates.js";

if (window.Notification?.permission === "granted") import("./push/seen.js");
afterUpdate(() => document.getElementById("push") && import("./push/table.js"));
