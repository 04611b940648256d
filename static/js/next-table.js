// On a table's page: counts the turns that wait here and elsewhere, and offers the next table after a move.
import { makeRoom } from "./banners.js";
import { fetchElement, keepAsking, showTurns } from "./turns.js";
import { afterUpdate } from "./updates.js";

const offer = document.getElementById("next-table");
const address = `/my-tables/next?after=${document.getElementById("wire").dataset.table}`;
let elsewhere = null;

function show() {
  if (elsewhere === null) return;
  const here = document.querySelector("#board:not(.lobby, .result) #prompt:not(.waiting)") !== null;
  const hasJustMoved = offer.hidden && !here;
  offer.hidden = here;
  if (hasJustMoved && offer.offsetHeight) makeRoom(); // or it would lie over the answer to that move
  showTurns(elsewhere + Number(here));
}

afterUpdate(show);

keepAsking(async () => {
  const fresh = await fetchElement(address);
  const first = elsewhere === null;
  elsewhere = Number(fresh.dataset.turns);
  if (fresh.innerHTML !== offer.innerHTML) offer.replaceChildren(...fresh.childNodes);
  show();
  if (first && offer.offsetHeight) makeRoom(); // the page is new, so nobody is aiming yet
  return Number(fresh.dataset.again);
});
