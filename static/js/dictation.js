// Tells the server what has settled of one step's speech. The server decides whether that makes a move.
import { replyInAnswer } from "./reply.js";
import { send, step } from "./socket.js";
import { Transcript } from "./transcript.js";

const LONGEST = 240; // characters; the server takes no more
const STRIDE = 100; // the words that are sent move on by no more, so that the server hears every dish whole

export class Dictation {
  step = step();
  #transcript = new Transcript();
  #language;
  #timer;
  #sent = null;
  #heardUpTo = 0;
  #awaitsAnswer = false;
  #closed = false;

  constructor(language) {
    this.#language = language;
  }

  get text() {
    return this.#transcript.text;
  }

  take(results) {
    this.#transcript.take(results, performance.now());
    this.#report();
  }

  endRun() {
    this.#transcript.endRun(performance.now());
    this.#report();
  }

  close() {
    this.#closed = true;
  }

  #report() {
    clearTimeout(this.#timer);
    if (this.#closed || this.step !== step()) return;
    const { text, finished, wait } = this.#transcript.settled(performance.now());
    if (wait !== null) this.#timer = setTimeout(() => this.#report(), wait);
    const letters = [...text];
    const end = this.#nextEnd(letters);
    const latest = letters.slice(0, end).slice(-LONGEST).join("");
    const speech = { text: latest, cut: end > LONGEST, finished: finished && end === letters.length };
    if (!text || this.#awaitsAnswer || JSON.stringify(speech) === this.#sent) return;
    [this.#sent, this.#awaitsAnswer] = [JSON.stringify(speech), true];
    send({ do: "hear", language: this.#language, ...speech }, () => this.#answered(end), { aside: true });
  }

  // After a break in the connection, more may have been said than one message holds.
  #nextEnd(letters) {
    const most = Math.max(LONGEST, this.#heardUpTo + STRIDE);
    if (letters.length <= most) return letters.length;
    const space = letters.lastIndexOf(" ", most);
    return space > this.#heardUpTo ? space : most;
  }

  #answered(end) {
    this.#awaitsAnswer = false;
    if (replyInAnswer()) this.#sent = null; // these words made a move, and may hold another
    else this.#heardUpTo = end;
    this.#report();
  }
}
