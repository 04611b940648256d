// What the modules that stage things share.
export const BIG_SCREEN = document.body.matches(".tv");
export const calm = matchMedia("(prefers-reduced-motion: reduce)");

// A layer over the board that takes no tap and no focus, and that screen readers pass by.
export function addLayer(id) {
  const layer = Object.assign(document.createElement("div"), { id, className: "stage", inert: true });
  layer.setAttribute("aria-hidden", "true");
  return document.querySelector(".game").appendChild(layer);
}

// Whoever touches their own screen or types wants to see the board as it is.
export function onImpatience(listener) {
  if (BIG_SCREEN) return;
  for (const gesture of ["pointerdown", "keydown"]) document.addEventListener(gesture, listener);
}

export const between = (least, most) => least + Math.random() * (most - least);
