// A result that has just come is revealed from the last place to the first, and then the winner is named.
//   data-place="2"   on whatever in the scores belongs to the player in that place
// With reduced motion, and on a page that opens at the result, it is all there at once.
import { BIG_SCREEN, addLayer, between, calm, onImpatience } from "./layers.js";
import { play } from "./sound.js";
import { timeLeft } from "./stage.js";
import { afterUpdate } from "./updates.js";

const BEAT = BIG_SCREEN ? 1300 : 550; // milliseconds from one place to the next
const ENTRANCE = { opacity: [0, 1], transform: ["translateY(1.5rem) scale(0.9)", "none"] };
const TIMING = { duration: 450, easing: "cubic-bezier(.2, .8, .3, 1.2)", fill: "backwards" };
const CONFETTI = BIG_SCREEN ? 48 : 24;

const confetti = addLayer("confetti");
let revealed = Boolean(document.getElementById("winner"));
const entrances = [];

// `then` is called once they are in, unless the result has gone by then.
function enter(selector, delay, then) {
  const started = [...document.querySelectorAll(selector)].map((element) =>
    element.animate(ENTRANCE, { ...TIMING, delay }),
  );
  entrances.push(...started);
  if (started.length) started[0].onfinish = then;
}

function celebrate() {
  play("fanfare");
  if (calm.matches) return;
  for (let count = 0; count < CONFETTI; count++) {
    const piece = Object.assign(document.createElement("i"), { className: `confetti s${count % 5}` });
    piece.style.left = `${between(0, 100)}%`;
    confetti.append(piece);
    const end = `translate(${between(-8, 8)}vw, 105vh) rotate3d(1, 1, 1, ${between(2, 5)}turn)`;
    const fall = { duration: between(1.6, 2.8) * (BEAT + 400), delay: between(0, BEAT), easing: "ease-in" };
    piece.animate({ transform: ["none", end] }, fall).onfinish = () => piece.remove();
  }
}

function reveal() {
  const marked = [...document.querySelectorAll(".scores [data-place]")];
  const places = [...new Set(marked.map((element) => Number(element.dataset.place)))].sort((a, b) => b - a);
  let delay = timeLeft();
  for (const place of places) {
    delay += BEAT;
    enter(`.scores [data-place="${place}"]`, delay, () => place > 1 && play("card"));
  }
  enter("#winner > div, #tonight ul", delay, celebrate);
  // The trophy waits in the middle, and makes way for the name.
  const halfName = document.querySelector("#winner > div").offsetWidth / 2;
  const makeWay = { translate: [`${halfName}px`, "0"] };
  entrances.push(document.querySelector("#winner > img").animate(makeWay, { ...TIMING, delay }));
}

afterUpdate((anew) => {
  const over = Boolean(document.getElementById("winner"));
  if (over === revealed) return;
  revealed = over;
  entrances.splice(0).forEach((entrance) => entrance.cancel());
  confetti.replaceChildren();
  if (!over || anew) return;
  if (calm.matches || document.hidden) play("fanfare");
  else reveal();
});

onImpatience(() => entrances.splice(0).forEach((entrance) => entrance.finish()));
