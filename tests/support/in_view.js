// Lists what a player needs and cannot wholly see: controls, the prompt, and whatever has `data-needed`.
async () => {
  // A board that is drawn smaller learns of a new size with the next frame.
  if (document.querySelector("[data-shrunk]")) await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const CONTROLS = "button:enabled, input:enabled:not([type=hidden]), select:enabled, summary, a[href]";
  const SLACK = 1.5;
  const SPOTS = [[0.5, 0.5], [0.2, 0.2], [0.8, 0.2], [0.2, 0.8], [0.8, 0.8]]; // prettier-ignore
  const faults = [];

  const nameOf = (element) =>
    element.id ? `#${element.id}` : [element.localName, ...element.classList].slice(0, 3).join(".");

  function* boxesAround(element) {
    for (let box = element.parentElement; box !== document.body; box = box.parentElement) yield box;
  }

  // The screen, less what notches take.
  function safeArea() {
    const style = getComputedStyle(document.documentElement);
    const inset = (side) => parseFloat(style.getPropertyValue(`--safe-${side}`)) || 0;
    const [right, bottom] = [innerWidth - inset("right"), innerHeight - inset("bottom")];
    return { left: inset("left"), top: inset("top"), right, bottom };
  }

  const within = (inner, outer) =>
    Math.min(inner.left - outer.left, inner.top - outer.top, outer.right - inner.right, outer.bottom - inner.bottom) >=
    -SLACK;

  function clips(box) {
    const { overflow, display } = getComputedStyle(box);
    return overflow !== "visible" && display !== "contents";
  }

  function paints(element) {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    return element.matches("img") || backgroundImage !== "none" || backgroundColor !== "rgba(0, 0, 0, 0)";
  }

  // Anything on top of a control takes its taps. What is only read may lie under a transparent control.
  function coverOf(element, { left, top, width, height }) {
    for (const [across, down] of SPOTS) {
      for (const above of document.elementsFromPoint(left + width * across, top + height * down)) {
        if (element.contains(above) || above.contains(element)) break;
        if (element.matches(CONTROLS) || paints(above)) return above;
      }
    }
    return null;
  }

  function faultOf(element) {
    const place = element.getBoundingClientRect();
    if (!within(place, safeArea())) return "is off the screen";
    const clipper = [...boxesAround(element)].find((box) => clips(box) && !within(place, box.getBoundingClientRect()));
    if (clipper) return `is cut off by ${nameOf(clipper)}`;
    const cover = coverOf(element, place);
    return cover && `is covered by ${nameOf(cover)}`;
  }

  const wanted = `:is(#board, .bar, .projector, #coach) :is(${CONTROLS}), #prompt, #coach-words, #notice:not(:empty), [data-needed]`;
  for (const element of document.querySelectorAll(wanted)) {
    if (!element.checkVisibility({ visibilityProperty: true }) || !element.getClientRects().length) continue;
    if (element.matches(".sr") || element.closest("[data-secondary] *")) continue;
    const fault = faultOf(element);
    if (fault) faults.push(`${nameOf(element)} ${fault}`);
  }
  for (const box of document.querySelectorAll("html, .game, .tv .scores")) {
    if (box.scrollHeight > box.clientHeight + SLACK) faults.push(`${nameOf(box)} scrolls`);
  }
  return faults;
};
