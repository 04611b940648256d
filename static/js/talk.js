// The log and the chat: a column on a wide screen, a drawer on a phone.
import { afterUpdate, beforeUpdate } from "./updates.js";

const LINES_KEPT = 100;
const talk = document.getElementById("talk");
const log = document.getElementById("log");
const opener = document.querySelector(".chat-btn");
const listeners = [];
let known = new Set();
let following = true;

export const onNewLines = (listener) => listeners.push(listener);

const toEnd = () => (log.scrollTop = log.scrollHeight);

function inSight() {
  const { top, height } = log.getBoundingClientRect();
  return height > 0 && top < innerHeight;
}

function toggle() {
  const open = talk.classList.toggle("open");
  opener.setAttribute("aria-expanded", open);
  opener.classList.remove("unread");
  toEnd();
  (open ? log : opener).focus();
}

function toast(line) {
  const copy = document.createElement("p");
  copy.append(...line.cloneNode(true).childNodes);
  const toasts = document.getElementById("toasts");
  toasts.replaceChildren(...[...toasts.children].slice(-1), copy);
  setTimeout(() => copy.remove(), 4000);
  opener.classList.add("unread");
}

document.addEventListener("click", (event) => event.target.closest("[data-talk]") && toggle());
document.addEventListener("keydown", (event) => event.key === "Escape" && talk.matches(".open") && toggle());

new ResizeObserver(toEnd).observe(log);

beforeUpdate(() => (following = log.scrollHeight - log.scrollTop - log.clientHeight < 40));

afterUpdate((anew) => {
  const replaced = anew || (known.size > 0 && !known.has(log.firstElementChild));
  const lines = replaced ? [] : [...log.children].filter((line) => !known.has(line));
  while (log.children.length > LINES_KEPT) log.firstElementChild.remove();
  known = new Set(log.children);
  if (following || replaced) toEnd();
  if (!inSight()) lines.filter((line) => line.matches(".said")).forEach(toast);
  if (lines.length) listeners.forEach((listener) => listener(lines));
});
