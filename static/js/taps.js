// Buttons, forms and menus carry their message. This turns their use into taps for the queue.
//   data-send      on a button or a form: its message
//   data-choose    on a <select>: each option's value is a message
//   data-repeat    on a button: a quick second tap is meant, and is no double tap
//   data-at-once   on a button or a form: earlier taps cannot change its message, so it need not wait for them
import { identify, messageOf, targetOf } from "./controls.js";
import { open } from "./dialogs.js";
import { rememberName } from "./name.js";
import { press } from "./pressed.js";
import { send } from "./socket.js";
import { firstHalfOf, movedAway } from "./stray-taps.js";
import { busy, enqueue } from "./tap-queue.js";

const LARGEST_PIECE = 200; // pixels; anything larger is the ground that pieces stand on
const LONGEST_TEXT = 2000; // far more than is accepted, so the server says why; little enough for it to read
const CHAT = ["say", "react"];
const OPENERS = "[data-open], [data-rules], [data-talk]";

// Chat depends on nothing, and nothing waits for it.
function submit(tap) {
  if (!CHAT.includes(tap.shown?.do)) return enqueue(tap);
  const release = press(tap.marked);
  const answered = (accepted) => {
    release();
    if (!accepted) tap.failed?.();
  };
  const speaker = document.querySelector("#speakers :checked"); // on a shared device
  send(speaker ? { ...tap.shown, sender: speaker.value } : tap.shown, answered, { aside: true });
}

function tapOn(target) {
  const candidates = identify(target);
  const find = () => candidates().find((element) => element.matches("button"));
  const read = (button) => (button.matches(":disabled") ? null : messageOf(button));
  const small = (element) => element && Math.max(element.offsetWidth, element.offsetHeight) <= LARGEST_PIECE;
  const button = target.closest("button");
  return {
    find,
    read,
    shown: button && read(button),
    repeats: () => find()?.hasAttribute("data-repeat"),
    marked: () => find() ?? candidates().slice(0, 1).find(small),
    idle: (control) => control.matches("[data-open]:enabled") && open(control.dataset.open),
  };
}

// Whether the answers that are on their way could make a control of it.
function mayBecomeControl(target) {
  const button = target.closest("button");
  if (button) return button.matches(":disabled, [data-piece]");
  return target.closest("#board") && !target.closest("a, form, input, label, select, summary, dialog");
}

// A second half goes to the control of the first, even if that has moved since. It never commits a move.
function repeated(tap) {
  const read = (button) => {
    const message = button.hasAttribute("data-repeat") ? tap.read(button) : null;
    return message?.do === "play" ? null : message;
  };
  return { ...tap, read, shown: null, idle: null };
}

function swallow(event) {
  event.stopPropagation();
  event.preventDefault();
}

function onClick(event) {
  const moved = movedAway(event);
  if (moved) {
    swallow(event);
    return moved.click();
  }
  const target = targetOf(event);
  const tap = tapOn(target);
  const early = !tap.shown && busy() && mayBecomeControl(target);
  const first = firstHalfOf(event, target, tap.shown || early ? tap : { opens: target.closest(OPENERS) });
  // The second half would close the sheet that the first has opened, or choose something in it.
  if (first?.opens) return swallow(event);
  // A piece that opens a note, and a sheet's button that sends and closes, wait for the outcome.
  if (early || (first && tap.shown)) event.stopPropagation();
  if (!first) return (tap.shown || early) && submit(tap);
  if (target.closest("form button")) event.preventDefault();
  if (first.find && (busy() || first.repeats())) enqueue(repeated(first));
}

document.addEventListener("click", onClick, true);
// iOS sends no click for a plain element, unless something around it listens.
document.querySelector(".game").addEventListener("click", () => {});

// A key that is held down would go on to the next decision.
document.addEventListener("keydown", (event) => {
  const once = event.target.matches("button[data-send]:not([data-repeat])");
  if (event.repeat && event.key === "Enter" && once) event.preventDefault();
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.send) return;
  event.preventDefault();
  const typed = Object.fromEntries(new FormData(form));
  const candidates = identify(form);
  const find = () => candidates().find((element) => element.matches("form[data-send]"));
  const read = (control) => {
    const message = messageOf(control);
    for (const [name, text] of Object.entries(typed))
      (message.actions?.[0] ?? message)[name] = text.slice(0, LONGEST_TEXT);
    return message;
  };
  const failed = () => {
    for (const field of find()?.elements ?? []) if (field.name in typed) field.value ||= typed[field.name];
  };
  const ownName = form.querySelector("[autocomplete=nickname]")?.value; // not a table's name, nor a neighbour's
  if (ownName) rememberName(ownName);
  form.reset();
  submit({ find, read, failed, shown: read(form), marked: () => find()?.querySelector("button") });
});

const showServersChoice = (option) => (option.selected = option.defaultSelected);

document.addEventListener("change", ({ target }) => {
  if (!target.matches("select[data-choose]")) return;
  const shown = JSON.parse(target.value);
  const candidates = identify(target);
  const find = () => candidates().find((element) => element.matches("select")) ?? target;
  const failed = () => [...find().options].forEach(showServersChoice);
  enqueue({ find, shown, failed, read: () => shown, marked: find });
});

// A menu that has been used no longer follows its `selected` attribute by itself.
new MutationObserver((changes) => changes.forEach(({ target }) => showServersChoice(target))).observe(
  document.body,
  { subtree: true, attributeFilter: ["selected"] },
);
