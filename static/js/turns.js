// How many tables wait for this person, in the tab's title and on the installed app's icon.
const WHILE_HIDDEN = 20; // seconds between two questions, at least

let onIcon = null;

export function showTurns(count) {
  document.title = (count ? `(${count}) ` : "") + document.title.replace(/^\(\d+\) /, "");
  if (count !== onIcon) navigator.setAppBadge?.(count).catch(() => {});
  onIcon = count;
}

// Calls `ask`, which gives the seconds until its next call, and again whenever the page comes back into view.
export function keepAsking(ask) {
  let timer;
  let asking = false;

  async function now() {
    if (asking) return;
    asking = true;
    clearTimeout(timer);
    const seconds = await ask().catch(() => WHILE_HIDDEN);
    asking = false;
    timer = setTimeout(now, 1000 * (document.hidden ? Math.max(seconds, WHILE_HIDDEN) : seconds));
  }

  document.addEventListener("visibilitychange", () => {
    onIcon = null; // a notification may have changed it meanwhile
    if (!document.hidden) now();
  });
  addEventListener("online", now);
  now();
}

// The element that this address answers with, or null if it is as before.
export async function fetchElement(address, headers = {}) {
  const answer = await fetch(address, { headers, signal: AbortSignal.timeout(15_000) });
  if (answer.status === 304) return null;
  if (!answer.ok) throw new Error(`${address} answered ${answer.status}`);
  headers["if-none-match"] = answer.headers.get("etag") ?? "";
  return new DOMParser().parseFromString(await answer.text(), "text/html").body.firstElementChild;
}
