// At a learner's table, each step is explained the first time that it is theirs to play.
import { makeRoom } from "./banners.js";
import { ruleFor } from "./rulebook.js";
import { afterUpdate } from "./updates.js";

const lesson = document.getElementById("lesson");
const taught = new Set();
let showing = null;

lesson.querySelector("button").addEventListener("click", () => {
  lesson.hidden = true;
  document.getElementById("prompt")?.focus();
});

afterUpdate(async () => {
  const learning = "learning" in document.getElementById("sheets").dataset;
  const topic = learning ? document.querySelector("#prompt:not(.waiting)")?.dataset.topic : null;
  if (topic === showing) return;
  showing = topic;
  lesson.hidden = true;
  if (!topic) return;
  const gist = (await ruleFor(topic))[0]?.querySelector(".gist");
  if (!gist || showing !== topic || taught.has(gist.textContent)) return;
  // The very first lesson begins with what the game is about.
  const goal = (await ruleFor(""))[0].querySelector(".gist");
  const fresh = [goal, gist].filter((one) => !taught.has(one.textContent) && taught.add(one.textContent));
  if (showing !== topic) return;
  lesson.querySelector("span").replaceChildren(...fresh.flatMap((one) => [...one.childNodes, " "]));
  lesson.hidden = false;
  makeRoom(); // a learner needs to see both the lesson and the board
});
