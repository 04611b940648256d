// Shows the cards, or what is wrong with them, while their list is written.
import "./own-name.js";
import { recall, store } from "./tab-storage.js";

const PAUSE = 400;
const form = document.getElementById("set-form");
const preview = document.getElementById("preview");
const { text, file, language } = form.elements;
const original = new URLSearchParams(location.search).get("copy") ?? "";
const draftName = `set-draft-${form.elements.game.value}-${original}`;
const drafted = ["text", "language", "name"];
let waiting, asking;

function keepDraft() {
  store(draftName, Object.fromEntries(drafted.map((name) => [name, form.elements[name].value])));
}

function say(words) {
  const line = Object.assign(document.createElement("p"), { className: "problem", textContent: words });
  preview.replaceChildren(line);
  document.getElementById("preview-status").textContent = words;
}

async function refresh() {
  asking = new AbortController();
  try {
    const answer = await fetch("/sets/preview", { method: "POST", body: new FormData(form), signal: asking.signal });
    if (!answer.ok) return say(form.dataset.noPreview);
    preview.innerHTML = await answer.text();
  } catch (error) {
    return error.name === "AbortError" || say(form.dataset.noPreview);
  }
  const fromFile = preview.querySelector("[data-text]");
  if (fromFile) {
    text.value = fromFile.content.textContent;
    keepDraft();
    preview.scrollIntoView({ block: "nearest" });
  }
  document.getElementById("preview-status").textContent = preview.querySelector("[data-status]")?.textContent ?? "";
}

function takeLanguageOfDownload() {
  const code = file.files[0]?.name.match(/^tablee-.*-cards-([a-z]{2})\b/)?.[1];
  if (![...language.options].some(({ value }) => value === code)) return;
  language.value = code;
  delete language.dataset.guessed;
}

// The file stays chosen until its text is changed, so that another language can read it anew.
form.addEventListener("input", ({ target }) => {
  if (target === file) takeLanguageOfDownload();
  keepDraft();
  if (![text, file, language].includes(target)) return;
  clearTimeout(waiting);
  asking?.abort();
  const tooLarge = file.files[0]?.size > Number(form.dataset.mostBytes);
  if (target === text || tooLarge) file.value = "";
  if (tooLarge) say(form.dataset.tooLarge);
  else waiting = setTimeout(refresh, target === text ? PAUSE : 0);
});

language.addEventListener("focus", () => delete language.dataset.guessed);

preview.addEventListener("click", ({ target }) => {
  const number = Number(target.closest("[data-go-to-line]")?.dataset.goToLine);
  if (!number) return;
  const lines = text.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  text.focus();
  text.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
  text.scrollTop = (text.scrollHeight * (number - 0.5)) / lines.length - text.clientHeight / 2;
});

// A list outlasts a reload, "Back" and a look at another page. Once it is sent, only "Back" brings it again.
form.addEventListener("submit", () => store(draftName, { ...recall(draftName), sent: true }));
const draft = recall(draftName);
const cameBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
const refused = text.defaultValue && !original;
// On a slow line, a list can be given before this script has arrived.
if (file.files.length || text.value !== text.defaultValue) refresh();
else if (draft?.text && !refused && (cameBack || !draft.sent)) {
  for (const name of drafted) form.elements[name].value = draft[name];
  refresh();
} else if (preview.querySelector(".set-problems")) preview.scrollIntoView({ block: "nearest" });
