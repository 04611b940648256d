// The connection: htmx swaps in what arrives; this keeps the socket alive, and sends until answered.
import { notify } from "./notice.js";
import { updated, updating } from "./updates.js";

const QUIET = 5000; // ask for a sign of life after this long
const PATIENCE = 4000;
const PATIENCE_ON_WAKING = 1000;
const AGAIN = 1000;
const PING = { do: "ping", id: "ping" };

const wire = document.getElementById("wire");
const offline = document.getElementById("offline");
const unanswered = new Map();
let sketch = []; // what is half chosen; the server forgets it with the socket
let socket = null;
let greeted = false;
let watchdog;
let offlineSoon;

const step = () => Number(document.getElementById("step").dataset.step);
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export function connect() {
  htmx.process(wire); // htmx may have read the page before its socket extension arrived
  htmx.trigger(wire, "connect");
}

// The id makes a repeat harmless, and the step makes a late click stale.
export function send(fields, onRefusal = () => {}) {
  const message = { ...fields, id: newId(), step: step() };
  if (message.do === "draft" || message.do === "play") sketch = [];
  if (message.do === "draft" || message.do === "pick") sketch.push(message);
  else unanswered.set(message.id, { message, onRefusal });
  transmit(message);
}

function transmit(message) {
  if (!greeted || socket.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify(message));
  expectLife(PATIENCE);
}

function expectLife(within) {
  if (watchdog?.urgent && watchdog.due <= performance.now() + within) return;
  clearTimeout(watchdog?.timer);
  watchdog = { urgent: true, due: performance.now() + within, timer: setTimeout(giveUp, within) };
}

function rest() {
  clearTimeout(watchdog?.timer);
  watchdog = { timer: setTimeout(() => transmit(PING), QUIET) };
}

// A dead socket may take minutes to report its closing, so htmx is told at once.
function giveUp() {
  socket?.dispatchEvent(new CloseEvent("close", { code: 1006 }));
}

function wake() {
  if (document.hidden || !greeted) return;
  transmit(PING);
  expectLife(PATIENCE_ON_WAKING);
}

function takeAnswer() {
  const element = document.getElementById("answer");
  const { id, verdict } = element.dataset;
  if (!verdict) return;
  delete element.dataset.verdict;
  const waiting = unanswered.get(id);
  if (verdict === "gone") return location.reload();
  if (verdict === "again") return waiting && setTimeout(transmit, AGAIN, waiting.message);
  unanswered.delete(waiting?.message.id);
  if (verdict === "refused") waiting?.onRefusal();
  if (verdict !== "done" || waiting) notify(element.textContent, verdict === "hint" ? "hint" : "refusal");
  return verdict;
}

wire.addEventListener("htmx:ws:before:connection", ({ detail: { connection } }) => {
  connection.config.reconnectCodes = { includes: () => true };
  // The socket is made after this event, and may hang while it opens.
  setTimeout(() => {
    clearTimeout(watchdog?.timer);
    watchdog = {
      timer: setTimeout(() => {
        socket = connection.socket;
        giveUp();
      }, 2 * PATIENCE),
    };
  });
});

wire.addEventListener("htmx:ws:close", () => {
  greeted = false;
  clearTimeout(watchdog?.timer);
  document.body.removeAttribute("data-live");
  offlineSoon ??= setTimeout(() => (offline.hidden = false), 600);
});

wire.addEventListener("htmx:ws:before:message:incoming", updating);

wire.addEventListener("htmx:ws:after:message:incoming", ({ detail: { connection } }) => {
  socket = connection.socket;
  if (takeAnswer() === "closed") {
    connection.attempt = 4; // turned away, so wait the longest pause
    return;
  }
  if (socket?.readyState !== WebSocket.OPEN) return;
  rest();
  const anew = !greeted;
  greeted = true;
  sketch = sketch.filter((message) => message.step === step());
  if (anew) {
    offlineSoon = clearTimeout(offlineSoon);
    offline.hidden = true;
    document.body.setAttribute("data-live", "");
    [...unanswered.values()]
      .map(({ message }) => message)
      .concat(sketch)
      .forEach(transmit);
  }
  updated(anew);
});

document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("offline", wake);
// The back button restores a page whose socket is dead.
addEventListener("pageshow", (event) => event.persisted && location.reload());
