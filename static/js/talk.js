// The log and the chat: a column on a wide screen, a drawer on a phone.
// A line that is no event of the game has a `data-line`, by which it is known again.
import { recall, store } from "./tab-storage.js";
import { afterUpdate, beforeUpdate } from "./updates.js";

// Each sort has its own limit, so that none pushes out another. All are above what the server sends anew.
const KEPT = [
  ["li:not([data-line])", 100],
  [".said:not([data-reaction])", 200],
  ["[data-reaction]", 40],
  [".aside[data-line]", 60],
];
const TOASTS = 2;
const TOAST_TIME = 4000;
const NOTICE_TOAST_TIME = 8000;

const talk = document.getElementById("talk");
const log = document.getElementById("log");
const toasts = document.getElementById("toasts");
const opener = document.querySelector(".chat-btn");
const listeners = [];
let known = new Set();
let following = true;

// Listeners get the new lines. A reaction's line comes again whenever its `data-count` has grown.
export const onNewLines = (listener) => listeners.push(listener);

const toEnd = () => (log.scrollTop = log.scrollHeight);
const worthReading = () => [...log.querySelectorAll('[data-toast=""]:not([data-reaction])')];
const ids = (lines) => lines.map((line) => line.dataset.line);

// A phone may reload a tab that has slept, so the tab remembers which lines have been in sight.
const storageName = () => `read:${document.getElementById("sheets").dataset.address}`;
let read = new Set(recall(storageName()) ?? ids(worthReading()));
let arrived = new Set(ids(worthReading()));

function inSight() {
  const { top, height } = log.getBoundingClientRect();
  return height > 0 && top < innerHeight;
}

function markUnread() {
  const lines = ids(worthReading());
  if (lines.some((id) => !read.has(id)) && inSight()) read = new Set(lines);
  store(storageName(), [...read]);
  opener.classList.toggle(
    "unread",
    lines.some((id) => !read.has(id)),
  );
}

function toggle() {
  const open = talk.classList.toggle("open");
  opener.setAttribute("aria-expanded", open);
  markUnread();
  toEnd();
  (open ? log : opener).focus();
}

function toggleChatOnly(button) {
  button.setAttribute("aria-pressed", talk.classList.toggle("chat-only"));
  toEnd();
}

function toast(line) {
  const copy = document.createElement("p");
  copy.dataset.of = line.dataset.line;
  copy.append(...line.cloneNode(true).childNodes);
  const others = [...toasts.children].filter((other) => other.dataset.of !== copy.dataset.of);
  toasts.replaceChildren(...[...others, copy].slice(-TOASTS));
  setTimeout(() => copy.remove(), line.matches(".said") ? TOAST_TIME : NOTICE_TOAST_TIME);
}

function dropOldLines(added) {
  for (const line of added.filter((line) => line.dataset.reaction)) {
    const versions = [...log.querySelectorAll(`[data-line="${line.dataset.line}"]`)];
    versions.slice(0, -1).forEach((old) => old.remove());
  }
  for (const [sort, most] of KEPT) {
    [...log.querySelectorAll(`:scope > ${sort}`)].slice(0, -most).forEach((old) => old.remove());
  }
  for (const copy of [...toasts.children]) {
    if (!log.querySelector(`[data-line="${copy.dataset.of}"]`)) copy.remove();
  }
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-talk]")) toggle();
  if (target.closest("#chat-only")) toggleChatOnly(target.closest("#chat-only"));
});
document.addEventListener("keydown", (event) => event.key === "Escape" && talk.matches(".open") && toggle());

new ResizeObserver(toEnd).observe(log);
// In the lobby the log is further down the page, and is read by scrolling to it.
new IntersectionObserver(markUnread).observe(log);

beforeUpdate(() => (following = log.scrollHeight - log.scrollTop - log.clientHeight < 40));

afterUpdate((anew) => {
  const replaced = anew || (known.size > 0 && !known.has(log.firstElementChild));
  const added = replaced ? [] : [...log.children].filter((line) => !known.has(line));
  dropOldLines(added);
  known = new Set(log.children);
  if (following || anew) toEnd();

  const missed = anew ? worthReading().filter((line) => !arrived.has(line.dataset.line)) : [];
  const news = [...missed, ...added.filter((line) => "toast" in line.dataset)];
  if (replaced || news.length) {
    arrived = new Set(ids(worthReading()));
    markUnread();
  }
  if (!inSight()) news.slice(-TOASTS).forEach(toast);
  if (added.length) listeners.forEach((listener) => listener(added));
});
