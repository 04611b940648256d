// The page's half of the test of random taps. Aiming and tapping are one act, so no update comes between.
() => {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const step = () => document.getElementById("step").dataset.step;
  const waits = () => document.querySelector("[data-tap]") !== null;
  const offered = () => [...document.querySelectorAll("#board button[data-send]:enabled")];
  const sends = (button) => JSON.parse(button.dataset.send).do;
  const name = ({ id, dataset }) => (dataset.piece ? `[data-piece="${dataset.piece}"]` : `#${id}`);

  // False if there is nothing to see of it.
  function tap(element) {
    if (!element?.getClientRects().length) return false;
    element.scrollIntoView({ block: "center" });
    const { left, top, width, height } = element.getBoundingClientRect();
    const [clientX, clientY] = [left + width / 2, top + height / 2];
    const under = document.elementFromPoint(clientX, clientY);
    if (!element.contains(under) && !(element.disabled && under.contains(element))) return false;
    under.dispatchEvent(
      new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
    );
    return true;
  }

  async function answered() {
    for (let tries = 0; waits(); tries++) {
      if (tries > 3000) throw new Error("a tap is never answered");
      await pause(5);
    }
  }

  window.tapper = {
    // Taps at random, each time with the answer before it, until the step is over. Gives the taps.
    async patiently(draws) {
      const [taps, first] = [[], step()];
      for (const [which, mayCommit] of draws) {
        const tentative = offered().filter((button) => sends(button) !== "play");
        const moves = offered().filter((button) => sends(button) === "play");
        const among = moves.length && (mayCommit || !tentative.length) ? moves : tentative;
        const button = among[Math.floor(which * among.length)];
        if (!button || step() !== first) break;
        const named = name(button);
        if (tap(button)) taps.push(named);
        await answered();
      }
      return { taps, moved: step() !== first };
    },

    // Makes each tap as soon as its target can be seen. Counts those that went to no enabled button.
    async hurriedly({ taps, moved }, gaps) {
      let early = 0;
      for (const [index, selector] of taps.entries()) {
        if (gaps[index]) await pause(gaps[index]);
        while (!tap(document.querySelector(selector))) {
          if (!waits()) throw new Error(`${selector} never came`);
          await pause(5);
        }
        early += !document.querySelector(selector).matches("button[data-send]:enabled");
      }
      // Whatever is tapped now could only fall on the next decision, which has not been seen.
      if (moved)
        offered()
          .filter((button) => sends(button) !== "lodge")
          .slice(-3)
          .forEach(tap);
      await answered();
      return early;
    },

    board() {
      const copy = document.getElementById("board").cloneNode(true);
      copy.querySelector("[data-seconds]")?.remove(); // the two pages began to count at different times
      return [copy.textContent, offered().map((button) => [button.id, button.dataset.send])];
    },
  };
};
