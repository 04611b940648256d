// Makes each element with `data-follows` like the one with its id in `source`, which holds another moment.
export async function renew(root, source) {
  for (const part of source.querySelectorAll("[data-follows]")) {
    await htmx.swap({ text: part.outerHTML, target: root.getElementById(part.id), swap: "outerMorph" });
  }
}
