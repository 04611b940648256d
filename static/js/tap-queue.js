// Makes a run of taps end as it would on an instant link. A control's message depends on the taps before it,
// so each tap waits for their answers, and is then read from the page as it has become.
//
// A tap has:
//   find()     its control as the page is now, if there is one
//   read(it)   the message of that control, if it has one
//   shown      the message that it had when it was tapped, if any
//   marked()   the element that looks pressed meanwhile
//   failed()   optional: it was dropped or refused
//   idle(it)   optional: its control turned out to have no message
import { isForDecision } from "./controls.js";
import { press } from "./pressed.js";
import { awaitsAnswer, decision, send, tooLate } from "./socket.js";
import { afterUpdate } from "./updates.js";

const MOST_WAITING = 50;
let waiting = [];
let latest = null; // the message of the control that went last, as it was shown

export const busy = () => waiting.length > 0 || awaitsAnswer();

export function enqueue(tap) {
  if (waiting.length >= MOST_WAITING) return tap.failed?.();
  waiting.push({ ...tap, decision: decision(), release: press(tap.marked) });
  advance();
}

function advance() {
  while (waiting.length) {
    const [tap] = waiting;
    const control = tap.find();
    if (awaitsAnswer() && !control?.hasAttribute("data-at-once")) return;
    waiting.shift();
    carryOut(tap, control);
  }
}

function carryOut(tap, control) {
  const message = control && tap.read(control);
  if (message && stillMeant(tap, message)) {
    latest = JSON.stringify(tap.shown);
    return send(message, (accepted) => (accepted ? tap.release() : refused(tap)));
  }
  drop(tap);
  if (tap.decision === decision()) return control && !message && tap.idle?.(control);
  // Whoever only tapped again, because the answer was slow, has lost nothing.
  if (tap.shown && JSON.stringify(tap.shown) !== latest) tooLate();
}

// A tap never falls on a decision that its player had not seen. Outside the game, it does what it showed.
function stillMeant(tap, message) {
  if (isForDecision(message)) return tap.decision === decision();
  if (!tap.shown) return tap.decision === decision();
  return message.do === tap.shown.do && (tap.decision === decision() || !tap.outlastedSocket);
}

function drop(tap) {
  tap.release();
  tap.failed?.();
}

// The taps that follow a refusal were meant for a board that did not come about.
function refused(tap) {
  drop(tap);
  if (tap.shown && !isForDecision(tap.shown)) return;
  const builtOnIt = waiting.filter(({ shown }) => !shown || isForDecision(shown));
  waiting = waiting.filter((other) => !builtOnIt.includes(other));
  builtOnIt.forEach(drop);
}

afterUpdate((anew) => {
  if (anew) waiting.forEach((tap) => (tap.outlastedSocket = true));
  advance();
});
