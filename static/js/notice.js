// A short message over the prompt, or at the top of an open sheet.
let fading;

export function notify(words, kind = "refusal") {
  clearTimeout(fading);
  for (const notice of document.querySelectorAll(".notice")) notice.textContent = "";
  if (!words) return;
  const notice = document.querySelector("dialog[open] .notice") ?? document.getElementById("notice");
  notice.dataset.kind = kind;
  notice.textContent = words.replace(/\s+/g, " ").trim();
  fading = setTimeout(notify, kind === "hint" ? 15000 : 3000 + 50 * words.length);
}

document.addEventListener("click", (event) => event.target.closest(".notice") && notify(""));
