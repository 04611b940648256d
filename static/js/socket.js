// What goes over the connection: htmx swaps in each frame, and each message is sent until it is answered.
import { Connection } from "./connection.js";
import { notify } from "./notice.js";
import { follow, forgetPending, isPending, pendingMessages } from "./pending.js";
import { updated, updating } from "./updates.js";

const AGAIN = 1000;
const BLINK = 600; // a shorter break is not worth a banner

const wire = document.getElementById("wire");
const offline = document.getElementById("offline");
const OFFLINE_WORDS = offline.textContent;
let unanswered = []; // in the order of sending
let offlineSoon;
let events = Promise.resolve();
const frames = []; // that have arrived, and are not shown yet

// A swap is asynchronous, and each frame builds on the one before.
const inOrder =
  (handle) =>
  (...values) =>
    (events = events.then(() => handle(...values)).catch(reportError));

const connection = new Connection(wire.dataset.socket, {
  onFrame(text, greeting) {
    frames.push({ text, greeting });
    inOrder(showFrames)();
  },
  onLoss: inOrder(goOffline),
});

export const step = () => Number(document.getElementById("step").dataset.step);
// On a shared device, the person whom the page shows. Several may answer the same step, one after another.
const sender = () => document.getElementById("step").dataset.sender;
export const decision = () => `${step()} ${sender()}`;
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
const transmit = (message) => connection.send(JSON.stringify(message));

export const awaitsAnswer = () => unanswered.some(({ aside }) => !aside);
export const tooLate = () => notify(wire.dataset.tooLate);

export function connect() {
  if (pendingIsStale()) forgetPending();
  restorePending();
  connection.open();
}

// The id makes a repeat harmless, and the step makes a late tap stale. `onAnswer` is told if the message was
// accepted. No tap waits for a message that is sent `aside`.
export function send(fields, onAnswer, { aside = false } = {}) {
  const message = { sender: sender(), ...fields, id: newId(), step: step() };
  unanswered.push({ message, onAnswer, aside });
  transmit(message);
}

// The host who deletes the table hears that it is gone too. A reload would cut off the page that confirms it.
const LEAVING_TIME = 15_000;
let leaving = false;
document.addEventListener("submit", ({ target }) => (leaving ||= target.matches("[method=post]")));

// Unlike a timer, this is not slowed in a hidden tab.
const afterWaitingEvents = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

// Frames that have piled up are laid out once, so a slow device catches up. An answer or a greeting ends the run.
async function swapFrames() {
  const { text, greeting } = frames.shift();
  await htmx.swap({ text, target: wire, swap: "none", sourceElement: wire });
  const answer = takeAnswer();
  const more = frames.length && !frames[0].greeting && !greeting && !answer.verdict;
  return more ? swapFrames() : { greeting, ...answer };
}

async function showFrames() {
  if (!frames.length) return;
  await afterWaitingEvents();
  updating();
  const { greeting, id, verdict, words } = await swapFrames();
  if (verdict === "gone") return setTimeout(() => location.reload(), leaving ? LEAVING_TIME : 0);
  if (verdict === "closed") return turnedAway(words);
  if (verdict) answered(id, verdict, words);
  if (pendingIsStale()) losePending();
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
  // An answer has no id if the server could not read the message at all. It answers in order.
  const sent = id ? unanswered.find(({ message }) => message.id === id) : unanswered[0];
  if (verdict === "again") return sent && (sent.timer = setTimeout(transmit, AGAIN, sent.message));
  // A hint has come as part of the page, and needs no notice.
  if (verdict !== "done" || (sent && !isPending(sent.message))) notify(verdict === "hint" ? "" : words);
  if (!sent) return;
  unanswered = unanswered.filter((other) => other !== sent);
  if (verdict === "done" && !sent.restores) follow(sent.message);
  sent.onAnswer(verdict !== "refused");
}

const isAnothers = (message) => sender() !== undefined && message.sender !== sender();
const pendingIsStale = () => pendingMessages().some((message) => message.step !== step() || isAnothers(message));

// The game has moved on from a choice that was half made, such as the change of a sealed bid.
function losePending() {
  forgetPending();
  const confirmed = unanswered.some(({ message }) => message.do === "play"); // its own answer will tell
  if (!confirmed) notify(wire.dataset.unconfirmed);
}

// The draft and the picks go first: whatever else is unanswered was built on them.
function restorePending() {
  const onAnswer = (accepted) => accepted || forgetPending();
  const restoring = pendingMessages().map((message) => ({ message, onAnswer, restores: true }));
  unanswered = [...restoring, ...unanswered.filter(({ restores }) => !restores)];
}

function goLive() {
  offlineSoon = clearTimeout(offlineSoon);
  offline.hidden = true;
  offline.textContent = OFFLINE_WORDS;
  document.body.setAttribute("data-live", "");
  restorePending();
  for (const { message, timer } of unanswered) {
    clearTimeout(timer);
    transmit(message);
  }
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
