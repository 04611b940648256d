// Notifications at a table that plays over days: they are offered for as long as they are off.
import { makeRoom } from "../banners.js";
import { afterUpdate } from "../updates.js";
import { changes, draw, state, toggle } from "./switch.js";

function drawOffer() {
  const wanted = state.on === false && state.reason !== "denied"; // whoever has said no is not asked again
  for (const offer of document.querySelectorAll("[data-push-offer]")) {
    const appears = offer.hidden && wanted;
    offer.hidden = !wanted;
    if (appears) makeRoom(); // as a banner, it is only there while the player has nothing to aim at
  }
}

// A sealed bid begins no new step, so nothing else would keep this banner off the answer to it.
let waiting = null;
function makeRoomForWaiting() {
  const before = waiting;
  waiting = document.getElementById("waiting");
  if (waiting && !before) makeRoom();
}

// The button also opens the sheet, which shows what became of it.
document.addEventListener("click", ({ target }) => target.closest("[data-push-accept]") && toggle());
changes.addEventListener("change", drawOffer);
afterUpdate(draw);
afterUpdate(drawOffer);
afterUpdate(makeRoomForWaiting);
