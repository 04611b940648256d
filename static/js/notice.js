// A short message over the prompt, or at the top of an open sheet.
const HINT_TIME = 90_000; // the board moves when a hint goes, so it stays for a tap or the move
let fading;

export function notify(words, kind = "refusal") {
  clearTimeout(fading);
  for (const notice of document.querySelectorAll(".notice")) notice.textContent = "";
  if (!words) return;
  const notice = document.querySelector("dialog[open] .notice") ?? document.getElementById("notice");
  notice.dataset.kind = kind;
  notice.textContent = words.replace(/\s+/g, " ").trim();
  fading = setTimeout(notify, kind === "hint" ? HINT_TIME : 3000 + 50 * words.length);
}

document.addEventListener("click", (event) => event.target.closest(".notice") && notify(""));
