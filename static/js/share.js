// Passes a link on: by the share sheet on a phone, and otherwise by the clipboard.
import { notify } from "./notice.js";

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-share]");
  if (!button) return;
  const url = button.dataset.share;
  if (await offerToShare(url)) return;
  const copied = await (navigator.clipboard?.writeText(url) ?? Promise.reject()).then(
    () => true,
    () => copyBySelection(url, button),
  );
  notify(copied ? button.dataset.copied : url, "hint");
});

// False if there is no share sheet, or it would not open, as in some apps' own browsers.
async function offerToShare(url) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return false;
  return navigator.share({ url }).then(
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
