// Keeps the home page's list of tables current.
import { fetchElement, keepAsking, showTurns } from "./turns.js";

const EVERY = 3; // seconds
const AFTER_A_TOUCH = 1000; // milliseconds in which no row moves under a finger

const list = () => document.getElementById("my-tables");
const address = `/my-tables/list${new URLSearchParams(location.search).has("all") ? "?all=1" : ""}`;
const headers = {};
let touchedAt = -Infinity;

function show(fresh) {
  const focused = list().contains(document.activeElement) && document.activeElement.id;
  const more = list().querySelector("details");
  if (more) fresh.querySelector("details")?.toggleAttribute("open", more.open);
  if (fresh.isEqualNode(list())) return;
  list().replaceWith(fresh);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

document.addEventListener("pointerdown", () => (touchedAt = performance.now()));

keepAsking(async () => {
  const fresh = await fetchElement(address, headers);
  if (fresh && performance.now() - touchedAt < AFTER_A_TOUCH) delete headers["if-none-match"];
  else if (fresh) show(fresh);
  showTurns(Number(list().dataset.turns));
  return EVERY;
});
