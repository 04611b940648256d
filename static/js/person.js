// The pages under /me: waiting for the other device, and reading a recovery link.
import "./share.js";

const ASK_EVERY = 1000;

// Our own answer changes the state too, and the page that it leads to must not be cut off.
let answered = false;
document.addEventListener("submit", () => (answered = true));

async function keepAsking(waiting) {
  const { ask, state, then } = waiting.dataset;
  const response = await fetch(ask, { cache: "no-store" }).catch(() => null);
  const now = response?.ok ? await response.text().catch(() => state) : state;
  if (answered) return;
  if (now === state) setTimeout(keepAsking, ASK_EVERY, waiting);
  else location.replace(then);
}

// The secret leaves the address bar, so that it is neither in the history nor on the screen.
function readRecoveryLink(form) {
  if (!location.hash) return;
  form.elements.link.value = location.href;
  form.querySelector("label").hidden = true;
  history.replaceState(null, "", location.pathname);
}

const waiting = document.querySelector("[data-ask]");
if (waiting) setTimeout(keepAsking, ASK_EVERY, waiting);

const recover = document.getElementById("recover");
if (recover) {
  readRecoveryLink(recover);
  addEventListener("hashchange", () => readRecoveryLink(recover));
}
