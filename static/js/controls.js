// Finds a tapped control again on a page that has changed since. Elements do not last, but their names do.
const label = (control) => `${control.getAttribute("aria-label")} ${control.textContent.trim()}`;
const selectorsOf = ({ id, dataset: { piece } }) =>
  [id && `#${CSS.escape(id)}`, piece && `[data-piece="${CSS.escape(piece)}"]`].filter(Boolean);

export const messageOf = (control) => (control?.dataset.send ? JSON.parse(control.dataset.send) : null);

// Whether a message belongs to one decision of the game.
export const isForDecision = (message) => ["play", "draft", "pick", "hint"].includes(message.do);

// Gives a function that lists what stands for `target` now: itself, then what lay around it, innermost first.
// The target need not be a control, since earlier taps may be about to make it one, or to put it inside one.
export function identify(target) {
  const finders = [];
  for (let element = target; element; element = element.parentElement) {
    if (!element.id && element.matches("button, form")) finders.push(byLikeness(element));
    finders.push(...selectorsOf(element).map((selector) => () => document.querySelector(selector)));
  }
  return () => finders.map((find) => find()).filter(Boolean);
}

// A control without an id is known by its words. If those change or are shared, it is known by its message.
function byLikeness(control) {
  const { localName, dataset } = control;
  const [around, words, message] = [control.closest("[id]")?.id, label(control), dataset.send];
  return () => {
    const all = [...(document.getElementById(around) ?? document).querySelectorAll(localName)];
    const alike = all.filter((other) => label(other) === words);
    if (alike.length === 1) return alike[0];
    return message && (alike.length ? alike : all).find((other) => other.dataset.send === message);
  };
}

export const covers = (box, x, y) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;

// Browsers send no click for a disabled button. The style sheet lets it fall through to what lies around.
export function targetOf({ target, clientX, clientY }) {
  if (target.closest("button")) return target;
  const under = (button) => covers(button.getBoundingClientRect(), clientX, clientY);
  return [...target.querySelectorAll("button:disabled")].find(under) ?? target;
}
