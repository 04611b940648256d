// Once it is chosen, listens for as long as the board holds a microphone button, and at no other time.
//   data-microphone    on that button: a JSON list of words that are likely to be said
//   data-language      on that button: the language to listen for
//   data-consent       on that button: the id of the dialog that asks before the first use
//   data-listen        on the dialog's button that agrees
//   data-transcript    on the element that shows what is heard
//   data-trouble       on a hidden explanation: the states in which it shows (see recogniser.js)
//   data-listening     is set on <html> meanwhile
import { open } from "./dialogs.js";
import { Dictation } from "./dictation.js";
import { listen, obstacle } from "./recogniser.js";
import { set, setting } from "./settings.js";
import { step } from "./socket.js";
import { hush } from "./sound.js";
import { afterUpdate } from "./updates.js";

const ECHO = 400; // milliseconds for the page's own voice to die away
const SHOWN = 80; // characters

const root = document.documentElement;
const button = () => document.querySelector("[data-microphone]");
const isChosen = () => setting("microphone") === "on";

let state = "off"; // or "starting", "listening", or a trouble
let dictation = null;
let stopListening = null;
let troubledStep = null;

function show() {
  root.toggleAttribute("data-listening", state === "listening");
  button()?.setAttribute("aria-pressed", Boolean(dictation));
  for (const note of document.querySelectorAll("[data-trouble]")) {
    note.hidden = !note.dataset.trouble.split(" ").includes(state);
  }
  document.querySelector("[data-transcript]")?.replaceChildren(dictation?.text.slice(-SHOWN) ?? "");
}

function start(byTap) {
  const { language } = button().dataset;
  const hints = JSON.parse(button().dataset.microphone);
  const delay = hush(true) ? ECHO : 0;
  const own = new Dictation(root.lang);
  [dictation, state] = [own, "starting"];
  const results = (list) => {
    own.take(list);
    show();
  };
  stopListening = listen({ language, hints, byTap, delay }, { results, end: () => own.endRun(), state: enter });
  // A phone's keyboard would cover the tray for nothing.
  if (matchMedia("(pointer: coarse)").matches) button().form?.querySelector("input:focus")?.blur();
}

function stop() {
  stopListening?.();
  dictation?.close();
  [stopListening, dictation, state] = [null, null, "off"];
  hush(false);
}

function enter(next) {
  if (next !== "listening") {
    stop();
    troubledStep = step();
    // The button now looks off, so it must not come on by itself later.
    if (next !== "needs-tap" && isChosen()) set("microphone", "off");
  }
  state = next;
  show();
}

function follow() {
  const wanted = isChosen() && button() && !document.hidden && !obstacle();
  if (dictation && (!wanted || dictation.step !== step())) stop();
  if (!dictation && troubledStep !== step()) state = "off";
  if (wanted && state === "off") start(false);
  show();
}

function choose(on) {
  set("microphone", on ? "on" : "off");
  if (on) start(true);
  else stop();
  show();
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-listen]")) return choose(true);
  if (!target.closest("[data-microphone]")) return;
  if (obstacle()) enter(obstacle());
  else if (!setting("microphone")) open(button().dataset.consent);
  else choose(!dictation);
});

document.addEventListener("visibilitychange", follow);
afterUpdate(follow);
