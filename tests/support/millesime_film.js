// Winds each new moment of Millésime through its time at once, so that no test depends on the machine's speed.
// `films[name]` then holds what was to be seen, without repeats, and `animated` the properties that moved.
() => {
  window.films = {};
  window.animated = new Set();
  const shows = (element) => {
    const { opacity, scale } = getComputedStyle(element);
    return opacity > 0.5 && !(parseFloat(scale) < 0.5);
  };
  const top = (element) => element.getBoundingClientRect().top;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const look = {
    bids: () => all(".bids-show li")
      .sort((one, other) => top(one) - top(other))
      .map((bid) => bid.querySelector("bdi").textContent + (shows(bid.querySelector(".under-seal")) ? "?" : ""))
      .join(" "),
    serve: () => all(".odometer")
      .map((box) => {
        const line = Math.round((top(box) - top(box.firstChild)) / box.offsetHeight);
        return box.innerText.split("\n")[line] ?? "_";
      })
      .concat(all(".spotlight i").filter(shows).map(lit))
      .join(" "),
  };
  const lit = (light) => {
    const { left, right, top, bottom } = light.getBoundingClientRect();
    const under = all(".dinner-table").filter((table) => {
      const { x, y, width, height } = table.getBoundingClientRect();
      return left < x + width / 2 && x + width / 2 < right && top < y + height / 2 && y + height / 2 < bottom;
    });
    return `${under[0].id}…${under.at(-1).id}`;
  };
  new MutationObserver(() => {
    const moment = document.querySelector(".moment");
    if (!look[moment?.dataset.stage]) return;
    const parts = [moment, document.getElementById("spotlight")];
    const animations = parts.flatMap((part) => part.getAnimations({ subtree: true }));
    const frames = animations.flatMap((animation) => animation.effect.getKeyframes());
    frames.flatMap(Object.keys).forEach((key) => animated.add(key));
    const seen = new Set();
    for (let time = 0; time < 0.85; time += 0.01) {
      const now = time * parseFloat(moment.style.getPropertyValue("--ms"));
      animations.forEach((animation) => (animation.currentTime = now));
      seen.add(look[moment.dataset.stage]());
    }
    films[moment.dataset.stage] = [...seen];
  }).observe(document.getElementById("stage"), { childList: true });
};
