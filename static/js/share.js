// Passes a link on, after its `data-line` if it has one: by the share sheet on a phone, and otherwise by the clipboard.
import { notify } from "./notice.js";

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-share]");
  if (!button) return;
  const { share: url, line } = button.dataset;
  if (await offerToShare(line ? { text: line, url } : { url })) return;
  const text = line ? `${line} ${url}` : url;
  const copied = await (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
    () => true,
    () => copyBySelection(text, button),
  );
  notify(copied ? button.dataset.copied : text, "hint");
});

// False if there is no share sheet, or it would not open, as in some apps' own browsers.
async function offerToShare(content) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return false;
  return navigator.share(content).then(
    () => true,
    (error) => error.name === "AbortError", // the player closed it
  );
}

// Plain HTTP, as on a home network, has no clipboard interface.
function copyBySelection(text, button) {
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    className: "sr",
    readOnly: true,
  });
  button.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  button.focus();
  return copied;
}
