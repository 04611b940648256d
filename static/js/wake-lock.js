// Keeps the screen awake. Browsers offer this only over HTTPS or on localhost, drop the lock whenever the
// page is hidden, and may grant it only during a tap.
let lock = null;

async function stayAwake() {
  if (document.hidden || (lock && !lock.released)) return;
  // eslint-disable-next-line compat/compat -- without it, the screen dims as usual
  lock = await navigator.wakeLock?.request("screen").catch(() => null);
}

document.addEventListener("visibilitychange", stayAwake);
document.addEventListener("click", stayAwake);
stayAwake();
