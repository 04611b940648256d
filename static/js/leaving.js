// A link waits for the taps before it, which would be lost with the page.
import { press } from "./pressed.js";
import { busy } from "./tap-queue.js";
import { afterUpdate } from "./updates.js";

const PATIENCE = 5000; // without any answer; nobody is held on a page whose server is away
let wanted = null;

function leave() {
  const { address, release, timer } = wanted;
  wanted = null;
  clearTimeout(timer);
  release();
  location.assign(address);
}

function wait() {
  clearTimeout(wanted.timer);
  wanted.timer = setTimeout(leave, PATIENCE);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([href^='#'], [target], [download])");
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || elsewhere || event.defaultPrevented || !busy()) return;
  event.preventDefault();
  wanted?.release();
  wanted = { ...wanted, address: link.href, release: press(() => link) };
  wait();
});

afterUpdate(() => wanted && (busy() ? wait() : leave()));
