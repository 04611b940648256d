// On a table's page: counts the turns that wait here and elsewhere, and offers the next table after a move.
import { makeRoom } from "./banners.js";
import { fetchElement, keepAsking, showTurns } from "./turns.js";
import { afterUpdate } from "./updates.js";

const ownBanner = document.getElementById("next-table");
const address = `/my-tables/next?after=${document.getElementById("wire").dataset.table}`;
let elsewhere = null;
let offer = null;
let wasHere = null;

// Over days, whoever waits has a banner already. The offer joins it, since two would take too much of a phone.
function place(wanted) {
  const shared = document.getElementById("next-while-waiting");
  const [holder, content] = shared ? [shared, offer.querySelector(".banner")] : [ownBanner, offer];
  if (shared) ownBanner.hidden = true;
  if (content && holder.innerHTML !== content.innerHTML) holder.replaceChildren(...content.cloneNode(true).childNodes);
  holder.hidden = !wanted;
}

function show() {
  if (elsewhere === null) return;
  const here = document.querySelector("#board:not(.lobby, .result) #prompt:not(.waiting)") !== null;
  const wanted = !here && offer.childElementCount > 0;
  place(wanted);
  // After a move it would lie over the answer, and on a new page nobody is aiming yet.
  if (wanted && wasHere !== false) makeRoom();
  wasHere = here;
  showTurns(elsewhere + Number(here));
}

afterUpdate(show);

keepAsking(async () => {
  offer = await fetchElement(address);
  elsewhere = Number(offer.dataset.turns);
  show();
  return Number(offer.dataset.again);
});
