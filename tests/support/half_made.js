// Gives the page `tapNext()`, which taps on through picks and drafts, and never makes a move.
async () => {
  const { afterUpdate } = await import(new URL("updates.js", document.querySelector("[type=module]").src));
  const tapped = new Map();
  let onUpdate = () => {};
  afterUpdate(() => onUpdate());

  const kindOf = (control) => control.id.split("-")[0] || control.className;
  const controls = () =>
    [...document.querySelectorAll("#board button:enabled:not([aria-disabled=true])")].filter((control) =>
      control.checkVisibility(),
    );
  const chooses = (control) =>
    ["pick", "draft"].includes(JSON.parse(control.dataset.send ?? "{}").do) &&
    !control.matches("#undo, [aria-pressed=true]");
  const wear = (control) => (tapped.get(kindOf(control)) ?? 0) + 3 * (tapped.get(`#${control.id}`) ?? 0);

  // Two pages with the same look ask the same kind of choice, with the same kinds of control.
  window.look = () =>
    [document.getElementById("prompt")?.dataset.topic, ...new Set(controls().map(kindOf).sort())].join(" ");

  // Takes the least tapped kind of control, and the last of those, which tends to ask for most.
  window.tapNext = async () => {
    const [control] = controls().filter(chooses).reverse().sort((one, other) => wear(one) - wear(other));
    if (!control) return null;
    for (const key of [kindOf(control), `#${control.id}`]) tapped.set(key, (tapped.get(key) ?? 0) + 1);
    const name = control.id;
    await new Promise((resolve, reject) => {
      onUpdate = resolve;
      setTimeout(reject, 15000, new Error(`#${name} got no answer`));
      control.click();
    });
    return name;
  };
};
