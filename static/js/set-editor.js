// Shows the cards, or what is wrong with them, while their list is written.
import "./set-page.js";

const PAUSE = 400;
const form = document.getElementById("set-form");
const preview = document.getElementById("preview");
const { text, file, language } = form.elements;
let waiting, asking;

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
  if (fromFile) text.value = fromFile.content.textContent;
  document.getElementById("preview-status").textContent = preview.querySelector("[data-status]")?.textContent ?? "";
}

// The file stays chosen until its text is changed, so that another language can read it anew.
form.addEventListener("input", ({ target }) => {
  if (![text, file, language].includes(target)) return;
  clearTimeout(waiting);
  asking?.abort();
  const tooLarge = file.files[0]?.size > Number(form.dataset.mostBytes);
  if (target === text || tooLarge) file.value = "";
  if (tooLarge) say(form.dataset.tooLarge);
  else waiting = setTimeout(refresh, target === text ? PAUSE : 0);
});

preview.addEventListener("click", ({ target }) => {
  const number = Number(target.closest("[data-go-to-line]")?.dataset.goToLine);
  if (!number) return;
  const lines = text.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  text.focus();
  text.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
  text.scrollTop = (text.scrollHeight * (number - 0.5)) / lines.length - text.clientHeight / 2;
});

// After a refused form, or "Back", the list is there before anything is typed.
if (preview.querySelector(".set-problems")) preview.scrollIntoView({ block: "nearest" });
else if (text.value && !preview.children.length) refresh();
