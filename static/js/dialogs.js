// A button with `data-open="id"` opens that dialog. One with `data-close`, or a tap beside it, closes it.
export function open(id) {
  document.querySelector("dialog[open]")?.close();
  const dialog = document.getElementById(id);
  dialog.showModal();
  const empty = dialog.querySelector("[data-fetch]:empty");
  if (empty) htmx.ajax("GET", empty.dataset.fetch, { target: empty, swap: "innerHTML" });
}

function outside(event, dialog) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return event.clientX < left || event.clientX > right || event.clientY < top || event.clientY > bottom;
}

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.closest("[data-close]")) target.closest("dialog").close();
  if (target.matches("dialog") && outside(event, target)) target.close();
  if (target.closest("[data-open]")) open(target.closest("[data-open]").dataset.open);
});
