// A table's page. None of these modules knows a rule or a word: both come from the server.
import "./banners.js"; // before any module that measures the page
import "./away.js";
import "./cues.js";
import "./device.js";
import "./sheets.js"; // before focus.js, which must find them closed
import "./fit.js";
import "./focus.js";
import "./hourglass.js";
import "./leaving.js";
import "./microphone.js"; // after focus.js, whose field it may leave again
import "./motion.js";
import "./notifications.js";
import "./release.js";
import "./reply.js";
import "./peek.js";
import "./reveal.js";
import "./share.js";
import "./speakers.js";
import "./stage.js";
import "./talk.js";
import "./taps.js";
import { afterUpdate } from "./updates.js";
import { connect } from "./socket.js";

afterUpdate(() => {
  // With the code hidden, it must not stay in the address bar either.
  const address = document.getElementById("sheets").dataset.address;
  if (address && location.pathname !== address) history.replaceState(null, "", address);
});

// Few pages ever show a hint or a lesson.
afterUpdate(() => document.getElementById("coach-style") && import("./coach.js").catch(() => {}));

// Whoever leaves the page for a while may come back with a second table.
if (document.getElementById("next-table")) {
  document.addEventListener("visibilitychange", () => import("./next-table.js").catch(() => {}), { once: true });
}

connect();
