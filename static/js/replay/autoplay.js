// Goes from turn to turn by itself, and gives each caption the time that it takes to read.
// It works the buttons of templates/replay/controls.html.
import { set, setting } from "../settings.js";

const SPEEDS = [1, 2, 4];
const AT_LEAST = 1300; // milliseconds: the pieces have to arrive
const PER_LETTER = 28;
const AT_MOST = 6000;

// `root` is the document or a shadow root. `advance` shows the next turn.
export function autoplay(root, advance) {
  const [button, speedButton, caption] = ["play", "speed", "caption"].map((id) => root.getElementById(id));
  let speed = SPEEDS.find((each) => each === Number(setting("replay-speed"))) ?? 1;
  let playing = false;
  let timer;

  // To be called whenever a turn has appeared.
  function wait() {
    clearTimeout(timer);
    if (!playing) return;
    const time = Math.min(AT_LEAST + PER_LETTER * caption.innerText.length, AT_MOST);
    timer = setTimeout(() => (document.hidden ? wait() : advance()), time / speed);
  }

  function play(on) {
    playing = on;
    button.setAttribute("aria-pressed", on);
    wait();
  }

  const showSpeed = () => (speedButton.querySelector("b").textContent = speed);
  showSpeed();
  speedButton.addEventListener("click", () => {
    speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
    set("replay-speed", speed);
    showSpeed();
    wait();
  });
  button.addEventListener("click", () => {
    play(!playing);
    if (!playing) return;
    clearTimeout(timer);
    advance();
  });
  return { play, wait };
}
