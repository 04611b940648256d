// Shows a game's moments over the board, one after another. The game's style sheet animates them.
//   <template data-stage="name">   in a new line of the log: its content is shown as `.moment[data-stage=name]`
//   data-ms="1800"                 how long the big screen shows it; the moment gets its time as `--ms`
//   data-only="tv"                 other screens leave it out
//   data-sound="door"              is played as it appears
//   data-brief                     it leaves with the next move
// The stage takes no tap and holds nothing back: the board below it is always up to date.
import { BIG_SCREEN, addLayer, onImpatience } from "./layers.js";
import { step } from "./socket.js";
import { play } from "./sound.js";
import { onNewLines } from "./talk.js";
import { afterUpdate, beforeUpdate } from "./updates.js";

const PACE = BIG_SCREEN ? 1 : 0.6;
const stage = addLayer("stage");

let waiting = []; // the templates of the latest move that has any
let showing = null;
let ending;
let endsAt = 0;
let stepBefore;

const isBrief = (template) => "brief" in template.dataset;
const lengthOf = (template) => PACE * (template.dataset.ms ?? 1800);

// Milliseconds until the stage is empty, unless another move comes.
export const timeLeft = () =>
  waiting.reduce((sum, template) => sum + lengthOf(template), showing ? endsAt - performance.now() : 0);

function showNext() {
  clearTimeout(ending);
  stage.replaceChildren();
  showing = waiting.shift();
  if (!showing) return;
  const { stage: name, sound } = showing.dataset;
  const length = lengthOf(showing);
  const moment = Object.assign(document.createElement("div"), { className: "moment" });
  moment.dataset.stage = name;
  moment.style.setProperty("--ms", `${length}ms`);
  moment.append(showing.content);
  stage.append(moment);
  if (sound) play(sound);
  endsAt = performance.now() + length;
  ending = setTimeout(showNext, length);
}

function clear() {
  waiting = [];
  showNext();
}

// A moment is shown once. Its template leaves the log, so that the page keeps no card that is covered later.
function takeTemplates(lines) {
  const templates = lines.flatMap((line) => [...line.querySelectorAll("template[data-stage]")]);
  templates.forEach((template) => template.remove());
  return templates;
}

beforeUpdate(() => (stepBefore = step()));

// What earlier moves left waiting is skipped, so the stage is never more than one moment behind the board.
onNewLines((lines) => {
  const fresh = takeTemplates(lines).filter((template) => BIG_SCREEN || template.dataset.only !== "tv");
  if (!fresh.length || document.hidden) return;
  waiting = fresh;
  stepBefore = step();
  if (!showing || isBrief(showing)) showNext();
});

afterUpdate((anew) => {
  takeTemplates([document.getElementById("log")]); // those of old lines
  if (anew) return clear();
  if (step() === stepBefore) return;
  waiting = waiting.filter((template) => !isBrief(template));
  if (showing && isBrief(showing)) showNext();
});

onImpatience(clear);
