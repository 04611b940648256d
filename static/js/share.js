import { notify } from "./notice.js";

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-share]");
  if (!button) return;
  const url = button.dataset.share;
  if (navigator.share && matchMedia("(pointer: coarse)").matches)
    return navigator.share({ url }).catch(() => {});
  const copied = await (navigator.clipboard?.writeText(url) ?? Promise.reject()).then(
    () => true,
    () => copyBySelection(url, button),
  );
  notify(copied ? button.dataset.copied : url, "hint");
});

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
