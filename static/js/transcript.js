// Turns a recogniser's results into words, and tells by time alone which of them have settled.
// Desktop browsers mark a phrase final after a pause. Android marks unfinished phrases final too, and repeats
// each in the next. iOS may keep one phrase growing, and never mark it final.

const STEADY = 600; // milliseconds for which a word must stand unchanged
const PAUSE_AFTER_FINAL = 800; // of silence, after which the speaker has finished
const PAUSE = 1600; // the same, without the recogniser's word for it

const bare = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const joined = (words) => words.map(({ text, apart }, at) => (at && apart ? ", " : " ") + text).join("");

function phrasesIn(results) {
  const phrases = Array.from(results, (result) => ({
    text: result[0].transcript,
    marked: result.isFinal,
    final: result.isFinal && result[0].confidence !== 0, // Android has no confidence in unfinished phrases
  })).filter(({ text }) => bare(text));
  const isReplaced = ({ text, marked, final }, next) =>
    next && marked && (!final || bare(next.text).startsWith(bare(text)));
  return phrases.filter((phrase, at) => !isReplaced(phrase, phrases[at + 1]));
}

function wordsIn(phrases) {
  return phrases.flatMap(({ text, marked }, at) =>
    text.match(/\S+/g).map((word, place) => ({
      text: word,
      marked,
      apart: place === 0 && (at === 0 || phrases[at - 1].final),
    })),
  );
}

export class Transcript {
  #earlier = []; // the words of the recogniser's earlier runs
  #words = [];
  #final = false;
  #changed = 0;

  get text() {
    return joined([...this.#earlier, ...this.#words]).trim();
  }

  take(results, now) {
    const [phrases, before] = [phrasesIn(results), this.#words];
    const words = wordsIn(phrases);
    let same = 0;
    while (before[same] && words[same] && bare(before[same].text) === bare(words[same].text)) same++;
    const afterPause = same === before.length && now >= this.#finishesAt();
    this.#words = words.map((word, at) =>
      at < same
        ? { ...word, apart: word.apart || before[at].apart, since: before[at].since }
        : { ...word, apart: word.apart || (at === same && afterPause), since: now },
    );
    if (same < Math.max(words.length, before.length)) this.#changed = now;
    this.#final = phrases.at(-1)?.final ?? false;
  }

  // The recogniser has stopped. A phrase that it broke off is dropped.
  endRun(now) {
    const finished = now >= this.#finishesAt();
    this.#earlier.push(...this.#words.filter(({ marked }) => marked || finished));
    this.#words = [];
  }

  // The words that have settled, whether they are all there is, and in how long that may change by itself.
  settled(now) {
    const unsteady = this.#words.findIndex(({ since }) => now < since + STEADY);
    const steady = unsteady < 0 ? this.#words : this.#words.slice(0, unsteady);
    const next = unsteady < 0 ? this.#finishesAt() : this.#words[unsteady].since + STEADY;
    const finished = !this.#words.length || (unsteady < 0 && now >= next);
    return { text: joined([...this.#earlier, ...steady]).trim(), finished, wait: finished ? null : next - now };
  }

  #finishesAt() {
    return this.#changed + (this.#final ? PAUSE_AFTER_FINAL : PAUSE);
  }
}
