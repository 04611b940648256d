// The page's half of clicker.py: finds the controls that are on offer, and where one of them can be hit.
async () => {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const shares = [0.5, 0.25, 0.75]; // how far across a control to aim
  let offered = [];
  let updates = 0;
  let updatesAtTap = -1;
  const { afterUpdate } = await import(new URL("updates.js", document.querySelector("[type=module]").src));
  afterUpdate(() => updates++);

  async function until(done, patience) {
    for (const end = performance.now() + patience; !done() && performance.now() < end; ) await pause(5);
  }

  window.clicker = {
    // Waits for the page to show this step. A tap may get no answer, so that wait is short.
    async offer(step) {
      await until(() => updates > updatesAtTap, 400);
      await until(() => Number(document.getElementById("step").dataset.step) >= step, 15000);
      const within = document.querySelector("dialog[open], #pass-to") ?? document.getElementById("board");
      offered = [...within.querySelectorAll("button:enabled:not([aria-disabled=true]), summary")].filter(
        (control) => control.getClientRects().length,
      );
      return offered.map((control) => ({
        name: control.id || control.textContent.trim(),
        sends: JSON.parse(control.dataset.send ?? "{}").do ?? null,
        pressed: control.getAttribute("aria-pressed") === "true",
      }));
    },

    // A point at which a click reaches the control, or null if it is covered or gone.
    aim(index) {
      const control = offered[index];
      shares.push(shares.shift()); // two clicks on one spot would be a double click
      const point = () => {
        const { left, top, width, height } = control.getBoundingClientRect();
        return shares
          .map((share) => [Math.round(left + width * share), Math.round(top + height * share)])
          .find(([x, y]) => control.contains(document.elementFromPoint(x, y)));
      };
      if (!point()) control.scrollIntoView({ block: "center", behavior: "instant" });
      if (point()) updatesAtTap = updates;
      return point() ?? null;
    },
  };
};
