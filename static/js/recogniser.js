// Keeps the browser's speech recognition running, on the device where it can, until it is stopped.
const Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;

const SHORT_RUN = 1000; // milliseconds; a run that ends sooner without a word has failed
const MOST_SHORT_RUNS = 4;
const BOOST = 2; // enough to prefer a hint to a word that sounds like it, too little to hear it everywhere
const TROUBLE = {
  "not-allowed": "refused",
  "service-not-allowed": "unavailable",
  "language-not-supported": "unavailable",
  "audio-capture": "no-microphone",
  network: "failed",
};

// Why this page cannot listen at all, if it cannot.
export const obstacle = () => (!isSecureContext ? "insecure" : Recognition ? null : "unsupported");

// Recognisers want a region too: the reader's own, if their browser names one for this language.
function regional(language) {
  const own = navigator.languages.find((tag) => tag.startsWith(`${language}-`));
  const likely = new Intl.Locale(language).maximize();
  return own ?? (likely.region ? `${likely.language}-${likely.region}` : language);
}

// A language that is not on the device yet is fetched for later. Browsers allow that only after a tap.
async function isOnDevice(lang, byTap) {
  const wanted = { langs: [lang], processLocally: true };
  const state = await Recognition.available(wanted).catch(() => "unavailable");
  if (state === "downloadable" && byTap) Recognition.install(wanted).catch(() => {});
  return state === "available";
}

// `on` has results(list), end() for each run, and state(name): "listening", or the trouble that has ended it.
// Gives the function that stops it.
export function listen({ language, hints, byTap, delay }, on) {
  const lang = regional(language);
  let [local, hinted, shortRuns] = [false, "SpeechRecognitionPhrase" in window, 0];
  let stopped = false;
  let recognition, timer;

  function stop() {
    stopped = true;
    clearTimeout(timer);
    recognition?.abort();
  }

  function fail(trouble) {
    stop();
    on.state(trouble);
  }

  function onError({ error }) {
    if (error === "phrases-not-supported") hinted = false;
    else if (local && TROUBLE[error] === "unavailable") local = false;
    else if (error === "not-allowed" && !byTap) fail("needs-tap");
    else if (TROUBLE[error]) fail(TROUBLE[error]);
  }

  function onEnd(wasShort) {
    on.end();
    shortRuns = wasShort ? shortRuns + 1 : 0;
    if (shortRuns > MOST_SHORT_RUNS) fail("failed");
    else timer = setTimeout(run, 100 * shortRuns ** 2);
  }

  function run() {
    if (stopped) return;
    const began = performance.now();
    let heard = false;
    recognition = Object.assign(new Recognition(), { lang, continuous: true, interimResults: true });
    if (local) recognition.processLocally = true;
    if (hinted) recognition.phrases = hints.map((hint) => new window.SpeechRecognitionPhrase(hint, BOOST));
    const handle = (type, handler) => recognition.addEventListener(type, (event) => stopped || handler(event));
    handle("start", () => {
      byTap = false; // it was allowed, so a later refusal only asks for another tap
      on.state("listening");
    });
    handle("result", ({ results }) => {
      heard = true;
      on.results(results);
    });
    handle("error", onError);
    handle("end", () => onEnd(!heard && performance.now() - began < SHORT_RUN));
    try {
      recognition.start();
    } catch {
      fail("failed");
    }
  }

  // iOS must start within the tap itself, so nothing is waited for that need not be.
  const begin = () => (delay && !byTap ? (timer = setTimeout(run, delay)) : run());
  if (!Recognition.available) begin();
  else {
    isOnDevice(lang, byTap).then((found) => {
      local = found;
      begin();
    });
  }
  return stop;
}
