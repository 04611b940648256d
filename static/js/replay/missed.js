// Plays back the turns that a player has missed, over their table's page, which stays live below.
// They are drawn in a shadow root, because their boards have the same ids as the present one.
import { makeRoom } from "../banners.js";
import { calm } from "../layers.js";
import { motionIn } from "../motion.js";
import { step } from "../socket.js";
import { afterUpdate } from "../updates.js";
import { autoplay } from "./autoplay.js";
import { keepFitted } from "./fit.js";
import { renew } from "./renew.js";

const banner = document.getElementById("missed");
const isYourTurn = () => document.querySelector("#prompt:not(.waiting)") !== null;
let host = null;
let wasYourTurn;
let offeredAt;
let ended = null;

function clear() {
  banner.replaceChildren();
  host?.shadowRoot.querySelector("dialog").close();
  host?.remove();
  host = null;
}

function end() {
  clear();
  ended?.();
  ended = null;
}

const loaded = (link) => new Promise((resolve, reject) => Object.assign(link, { onload: resolve, onerror: reject }));

async function play(parts) {
  clear();
  const own = (host = document.createElement("div"));
  const root = host.attachShadow({ mode: "open" });
  root.append(document.importNode(parts.getElementById("player").content, true));
  document.body.append(host);
  await Promise.all([...root.querySelectorAll("link")].map(loaded));
  if (host !== own) return;

  const moments = [...parts.querySelectorAll("[data-moment]")];
  const [dialog, reel] = [root.querySelector("dialog"), root.getElementById("reel")];
  const [motion, fit] = [motionIn(root), keepFitted(reel)];
  let wanted = 0;
  let shown = Promise.resolve();

  async function draw(number, travels) {
    if (host !== own) return;
    motion.before();
    await renew(root, moments[number].content);
    root.getElementById("progress").value = number;
    fit();
    motion.after(!travels);
    player.wait();
  }

  function go(by) {
    if (host !== own) return;
    if (wanted + by === moments.length) return end();
    const number = (wanted = Math.max(wanted + by, 0));
    shown = shown.then(() => draw(number, by > 0));
  }

  function stepBy(by) {
    player.play(false);
    go(by);
  }

  const player = autoplay(root, () => go(1));
  // The table's own scripts must not take these taps and keys for theirs.
  dialog.addEventListener("click", (event) => {
    event.stopPropagation();
    if (event.target.closest("#back")) stepBy(-1);
    else if (event.target.closest("#next")) stepBy(1);
    else if (event.target.closest("#skip") || !event.target.closest(".projector")) end();
  });
  dialog.addEventListener("keydown", (event) => {
    event.stopPropagation();
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by) stepBy(by);
  });
  dialog.addEventListener("close", () => host === own && end());
  go(0);
  await shown;
  dialog.showModal();
  player.play(!calm.matches);
}

function offer(parts) {
  banner.replaceChildren(document.importNode(parts.getElementById("offer").content, true));
  banner.onclick = ({ target }) => {
    if (target.closest("#watch-missed")) play(parts).catch(end);
    else if (target.closest("button")) end();
  };
}

// It begins by itself only for someone who can spare the time, and who is not already doing something.
export function present(html, { busy, onEnd }) {
  clear();
  ended = onEnd;
  const parts = new DOMParser().parseFromString(html, "text/html");
  wasYourTurn = isYourTurn();
  offeredAt = step();
  const hurry = "hurry" in parts.getElementById("offer").dataset;
  if (!busy && !calm.matches && !hurry) return play(parts).catch(end);
  offer(parts);
  if (!busy) makeRoom();
}

// The present comes first: the playback ends when the player's turn comes, and the offer once they have moved.
afterUpdate(() => {
  const turnCame = isYourTurn() && !wasYourTurn;
  const hasMoved = wasYourTurn && (step() !== offeredAt || !isYourTurn());
  if (turnCame || hasMoved || document.getElementById("winner")) end();
});
