// Tells the server what has settled of one step's speech. The server decides whether that makes a move.
import { replyInAnswer } from "./reply.js";
import { send, step } from "./socket.js";
import { Transcript } from "./transcript.js";

const LONGEST = 240; // characters; the server takes no more

export class Dictation {
  step = step();
  #transcript = new Transcript();
  #language;
  #timer;
  #sent = null;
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
    const speech = { text: letters.slice(-LONGEST).join(""), cut: letters.length > LONGEST, finished };
    if (!text || this.#awaitsAnswer || JSON.stringify(speech) === this.#sent) return;
    [this.#sent, this.#awaitsAnswer] = [JSON.stringify(speech), true];
    send({ do: "hear", language: this.#language, ...speech }, () => this.#answered(), { aside: true });
  }

  #answered() {
    this.#awaitsAnswer = false;
    if (replyInAnswer()) this.#sent = null; // these words made a move, and may hold another
    this.#report();
  }
}
