// A speech recogniser that behaves as each platform's is documented to. It hears what `room.say` is given,
// and the page's own voice. `PLATFORM` is set before this runs.
//   desktop   interim results, then a final one for each phrase; recognition on the device, and hints
//   android   every result is marked final and repeats the one before; it ends after each pause
//   ios       one result that grows and is never final; it starts only in a tap, or straight after a run
(() => {
  const BETWEEN_PIECES = 120;
  const room = (window.room = { runs: [], error: null, spoken: [] });
  let running = null;
  let ended = -Infinity;

  const resultOf = (transcript, isFinal, confidence) =>
    Object.assign([{ transcript, confidence }], { isFinal });

  class Recognition extends EventTarget {
    results = [];

    start() {
      if (running) throw new DOMException("", "InvalidStateError");
      const { lang, processLocally, phrases } = this;
      room.runs.push({ lang, processLocally, phrases: phrases?.map(({ phrase }) => phrase) });
      const allowed = PLATFORM !== "ios" || window.event?.type === "click" || performance.now() - ended < 200;
      const error = room.error ?? (allowed ? null : "not-allowed");
      if (!error) running = this;
      setTimeout(() => {
        this.emit(error ? "error" : "start", { error });
        if (error) this.emit("end");
      });
    }

    abort() {
      if (running !== this) return;
      running = null;
      setTimeout(() => {
        this.emit("error", { error: "aborted" });
        this.emit("end");
      });
    }

    emit(type, fields) {
      this.dispatchEvent(Object.assign(new Event(type), fields));
    }

    hear(piece, { first, last }) {
      const earlier = this.results;
      if (PLATFORM === "android") this.results = [...earlier, resultOf(piece, true, last ? 0.9 : 0)];
      if (PLATFORM === "desktop") {
        this.results = [...earlier.filter(({ isFinal }) => isFinal), resultOf(` ${piece}`, last, 0.9)];
      }
      if (PLATFORM === "ios") {
        if (first) this.before = earlier[0]?.[0].transcript ?? "";
        this.results = [resultOf(`${this.before ?? ""} ${piece}`, false, 0)];
      }
      this.emit("result", { results: this.results });
      if (last && PLATFORM === "android") {
        this.emit("result", { results: [...this.results, this.results.at(-1)] });
        room.endRun();
      }
    }
  }

  room.isListening = () => running !== null;

  room.endRun = () => {
    const recognition = running;
    [running, ended] = [null, performance.now()];
    recognition.emit("end");
  };

  room.hear = (piece, { first = false, last = false } = {}) => running?.hear(piece, { first, last });

  // A phrase comes five letters at a time, so "lemonade" is "lemon" for a moment.
  room.say = (text) => {
    const pieces = Math.ceil(text.length / 5);
    for (let at = 0; at <= pieces; at++) {
      const place = { first: at === 0, last: at === pieces };
      setTimeout(room.hear, at * BETWEEN_PIECES, text.slice(0, 5 * (at + 1)), place);
    }
  };

  // The loudspeaker is slow: its words reach the microphone after a moment, unless they are cancelled.
  let voice = null;
  Object.defineProperty(speechSynthesis, "speaking", { get: () => voice !== null });
  speechSynthesis.cancel = () => (voice = clearTimeout(voice) ?? null);
  speechSynthesis.speak = ({ text }) => {
    if (!text) return;
    room.spoken.push(text);
    voice = setTimeout(() => ((voice = null), room.say(text)), 5000);
  };

  delete window.SpeechRecognition;
  delete window.webkitSpeechRecognition;
  delete window.SpeechRecognitionPhrase;
  if (PLATFORM === "desktop") {
    Recognition.available = async ({ langs }) => (langs[0].startsWith("en") ? "available" : "unavailable");
    window.SpeechRecognition = Recognition;
    window.SpeechRecognitionPhrase = class {
      constructor(phrase) {
        this.phrase = phrase;
      }
    };
  } else if (PLATFORM !== "firefox") window.webkitSpeechRecognition = Recognition;
})();
