// A table's page. None of these modules knows a rule or a word: both come from the server.
import "./cues.js";
import "./device.js";
import "./sheets.js"; // before focus.js, which must find them closed
import "./focus.js";
import "./hourglass.js";
import "./lessons.js";
import "./motion.js";
import "./share.js";
import "./talk.js";
import "./taps.js";
import { afterUpdate } from "./updates.js";
import { connect } from "./socket.js";

afterUpdate(() => {
  // With the code hidden, it must not stay in the address bar either.
  const address = document.getElementById("sheets").dataset.address;
  if (address && location.pathname !== address) history.replaceState(null, "", address);

  // After an upgrade, new markup needs its own styles. Once only: a second server may still be the old one.
  const release = document.getElementById("heading").dataset.release;
  if (!import.meta.url.includes(release) && sessionStorage.release !== release) {
    sessionStorage.release = release;
    location.reload();
  }
});

addEventListener("DOMContentLoaded", () => setTimeout(connect));
