// Tells of what is new by other means than sight: to a screen reader, by sound, and in the tab's title.
// New lines of the log are cues. So is any element when its `data-cue` first appears; it may have
// `data-sound`, `data-say` to be read aloud in the language `data-say-in`, and `data-announce` for screen readers.
// Where a board has `data-read-aloud`, what the prompt asks of its player is read aloud too.
import { boardIsReadAloud } from "./settings.js";
import { play, speak } from "./sound.js";
import { onNewLines } from "./talk.js";
import { afterUpdate } from "./updates.js";

const announcer = document.getElementById("announcer");
let cued = new Set();
let asked = null;

function announce(words) {
  if (!words.trim()) return;
  const line = Object.assign(document.createElement("p"), { textContent: words.replace(/\s+/g, " ").trim() });
  announcer.append(line);
  setTimeout(() => line.remove(), 2000); // soon gone, or it would be a list of covered cards
}

function wordsOf(element) {
  const copy = element.cloneNode(true);
  copy.querySelectorAll("[aria-hidden], [hidden]").forEach((part) => part.remove());
  copy.querySelectorAll("img[alt], [role=img]").forEach((picture) => {
    picture.replaceWith(` ${picture.alt ?? picture.getAttribute("aria-label")} `);
  });
  return copy.textContent;
}

function perform(elements) {
  new Set(elements.map((element) => element.dataset.sound).filter(Boolean)).forEach(play);
  const spoken = elements.filter(({ dataset }) => dataset.say);
  if (spoken.length) speak(spoken.map(({ dataset }) => [dataset.say, dataset.sayIn]));
}

onNewLines((lines) => {
  lines.forEach((line) => announce(wordsOf(line)));
  perform(lines);
});

afterUpdate((anew) => {
  const cues = [...document.querySelectorAll("[data-cue]")];
  const fresh = anew ? [] : cues.filter((element) => !cued.has(element.dataset.cue));
  cued = new Set(cues.map((element) => element.dataset.cue));
  perform(fresh);
  for (const element of fresh.filter((element) => "announce" in element.dataset)) {
    announce(element.dataset.announce || wordsOf(element));
  }

  const prompt = document.querySelector("#prompt:not(.waiting)");
  const asking = prompt && wordsOf(prompt);
  if (asking && !asked && !anew) play("bell");
  if (asking && asking !== asked) {
    announce(asking);
    if (boardIsReadAloud()) speak([[asking]], { interrupt: false });
  }
  asked = asking;
  document.title = `${asking ? "● " : ""}${document.getElementById("heading").textContent} · Tablée`;
});
