// What goes over the connection: htmx swaps in each frame, and each message is sent until it is answered.
import { Connection } from "./connection.js";
import { notify } from "./notice.js";
import { updated, updating } from "./updates.js";

const AGAIN = 1000;
const BLINK = 600; // a shorter break is not worth a banner

const wire = document.getElementById("wire");
const offline = document.getElementById("offline");
const OFFLINE_WORDS = offline.textContent;
const unanswered = new Map();
let sketch = []; // what is half chosen; the server forgets it with the socket
let offlineSoon;
let events = Promise.resolve();

// A swap is asynchronous, and each frame builds on the one before.
const inOrder =
  (handle) =>
  (...values) =>
    (events = events.then(() => handle(...values)).catch(reportError));

const connection = new Connection(wire.dataset.socket, { onFrame: inOrder(show), onLoss: inOrder(goOffline) });

const step = () => Number(document.getElementById("step").dataset.step);
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
const transmit = (message) => connection.send(JSON.stringify(message));

export const connect = () => connection.open();

// The id makes a repeat harmless, and the step makes a late click stale.
export function send(fields, onRefusal = () => {}) {
  const message = { ...fields, id: newId(), step: step() };
  if (message.do === "draft" || message.do === "play") sketch = [];
  if (message.do === "draft" || message.do === "pick") sketch.push(message);
  else unanswered.set(message.id, { message, onRefusal });
  transmit(message);
}

async function show(text, greeting) {
  updating();
  await htmx.swap({ text, target: wire, swap: "none", sourceElement: wire });
  const { id, verdict, words } = takeAnswer();
  if (verdict === "gone") return location.reload();
  if (verdict === "closed") return turnedAway(words);
  if (verdict) answered(id, verdict, words);
  sketch = sketch.filter((message) => message.step === step());
  if (greeting) goLive();
  updated(greeting);
}

function takeAnswer() {
  const element = document.getElementById("answer");
  const answer = { ...element.dataset, words: element.textContent };
  delete element.dataset.verdict;
  return answer;
}

function answered(id, verdict, words) {
  const waiting = unanswered.get(id);
  if (verdict === "again") return waiting && setTimeout(transmit, AGAIN, waiting.message);
  unanswered.delete(id);
  if (verdict === "refused") waiting?.onRefusal();
  if (verdict !== "done" || waiting) notify(words, verdict === "hint" ? "hint" : "refusal");
}

function goLive() {
  offlineSoon = clearTimeout(offlineSoon);
  offline.hidden = true;
  offline.textContent = OFFLINE_WORDS;
  document.body.setAttribute("data-live", "");
  for (const { message } of unanswered.values()) transmit(message);
  sketch.forEach(transmit);
}

function goOffline() {
  document.body.removeAttribute("data-live");
  offlineSoon ??= setTimeout(() => (offline.hidden = false), BLINK);
}

// The server's reason stays in sight until the page is live again.
function turnedAway(words) {
  if (words.trim() && offline.textContent !== words) offline.textContent = words;
  offline.hidden = false;
  connection.retrySlowly();
}

// The back button restores a page whose socket is dead.
addEventListener("pageshow", (event) => event.persisted && location.reload());
