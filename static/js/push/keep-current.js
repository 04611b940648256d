// Registers the service worker, and tells the server if this browser's subscription or language has changed.
import { isOn } from "./subscription.js";

isOn().catch(() => {}); // the next visit tries again
