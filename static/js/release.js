// After an upgrade the page is loaded again: new markup needs its own shell, styles and scripts.
import { recall, store } from "./tab-storage.js";
import { afterUpdate } from "./updates.js";

const shown = () => document.getElementById("heading").dataset.release;
const loaded = shown();

afterUpdate(() => {
  const release = shown();
  // Once only for each release: the page may come from a second server, which is still the old one.
  if (release !== loaded && recall("release") !== release && store("release", release)) location.reload();
});
