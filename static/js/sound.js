// Short, quiet sounds, made on the spot. None is ever the only signal.
import { setting } from "./settings.js";

// Each note: when it starts, its pitch (0 is a burst of noise), how long it rings, how loud it is.
const SOUNDS = {
  bell: [[0, 1568, 0.9, 0.16], [0, 3951, 0.4, 0.04]],
  card: [[0, 0, 0.07, 0.2]],
  chime: [[0, 784, 0.2, 0.1], [0.09, 1175, 0.35, 0.1]],
  miss: [[0, 220, 0.15, 0.12], [0.12, 175, 0.25, 0.12]],
  tick: [[0, 1100, 0.03, 0.1]],
  till: [[0, 0, 0.05, 0.12], [0.06, 2093, 0.15, 0.08], [0.14, 2637, 0.5, 0.08]],
  door: [[0, 98, 0.25, 0.3], [0, 0, 0.12, 0.12]],
  cork: [[0, 330, 0.06, 0.25], [0.22, 2794, 0.35, 0.06]],
  chat: [[0, 660, 0.08, 0.05]],
  fanfare: [[0, 523, 0.2, 0.1], [0.13, 659, 0.2, 0.1], [0.26, 784, 0.2, 0.1], [0.39, 1047, 0.7, 0.12]],
}; // prettier-ignore

let audio = null;

// Browsers allow sound only once the page has been touched.
for (const gesture of ["pointerup", "keydown"]) {
  document.addEventListener(gesture, () => (audio ??= new AudioContext()).resume());
}

const muted = () => setting("sound") !== "on";

export function play(name) {
  if (muted() || audio?.state !== "running") return;
  if (name === "bell") navigator.vibrate?.(60);
  for (const [delay, pitch, length, loudness] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const voice = pitch ? new OscillatorNode(audio, { frequency: pitch }) : noise(length);
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + length);
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(start + length);
  }
}

function noise(length) {
  const buffer = audio.createBuffer(1, length * audio.sampleRate, audio.sampleRate);
  buffer.copyToChannel(
    buffer.getChannelData(0).map(() => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(audio, { buffer });
}

const readsAloud = () => !muted() && setting("speech") === "on" && window.speechSynthesis;

// iOS ignores speech until the page has spoken once during a tap. Saying nothing is enough.
let hasSpokenInTap = false;
document.addEventListener("click", () => {
  if (hasSpokenInTap || !readsAloud()) return;
  hasSpokenInTap = true;
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
});

// A microphone must not hear the page's own voice. Tells whether that voice was cut short.
let hushed = false;
export function hush(on) {
  hushed = on;
  const speaking = on && Boolean(window.speechSynthesis?.speaking || window.speechSynthesis?.pending);
  if (speaking) speechSynthesis.cancel();
  return speaking;
}

// Each phrase is its words and, unless that is the page's, their language.
export function speak(phrases, { interrupt = true } = {}) {
  if (hushed || !readsAloud()) return;
  if (interrupt) speechSynthesis.cancel();
  for (const [words, language] of phrases) {
    // Some voices take what stands in brackets for a command.
    const utterance = new SpeechSynthesisUtterance(words.replace(/[<>[\]]/g, " "));
    speechSynthesis.speak(Object.assign(utterance, { lang: language ?? document.documentElement.lang }));
  }
}
