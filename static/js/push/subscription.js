// This browser's subscription to notifications. Only `turnOn` asks for permission, so only a tap may call it.
const AGENT = navigator.userAgent;
// An iPad calls itself a Mac.
const IPHONE = /iPhone|iPad/.test(AGENT) || (/Macintosh/.test(AGENT) && navigator.maxTouchPoints > 1);
const INSIDE_AN_APP = /; wv\)|FBAN|FBAV|Instagram|Line\/|MicroMessenger|Snapchat/.test(AGENT);

// Registering asks nothing of the visitor.
const registered = navigator.serviceWorker?.register("/service-worker.js").then(
  () => navigator.serviceWorker.ready,
  () => null,
);

// Why notifications cannot work here, if they cannot.
export function obstacle() {
  if (!isSecureContext) return "insecure";
  if (registered && "PushManager" in window && "Notification" in window) {
    return Notification.permission === "denied" ? "denied" : null;
  }
  if (INSIDE_AN_APP) return "in-app";
  return IPHONE && !navigator.standalone ? "iphone" : "unsupported";
}

// The server has the last word: the device may have been signed out. Asking also tells it the present language.
export async function isOn() {
  const subscription = !obstacle() && (await current());
  return Boolean(subscription) && tellServer("PUT", subscription);
}

// False if permission was not given.
export async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted") return false;
  const { public_key } = await (await fetch("/api/push")).json();
  await (await current())?.unsubscribe(); // a leftover may be dead, or made for another key
  const options = { userVisibleOnly: true, applicationServerKey: public_key };
  return tellServer("POST", await (await registered).pushManager.subscribe(options));
}

export async function turnOff() {
  const subscription = await current();
  if (subscription) await tellServer("DELETE", subscription);
  await subscription?.unsubscribe();
  return false;
}

export async function closeNotifications(tag) {
  for (const shown of (await (await registered)?.getNotifications?.({ tag })) ?? []) shown.close();
}

const current = async () => (await registered)?.pushManager.getSubscription();

async function tellServer(method, subscription) {
  const headers = { "content-type": "application/json" };
  const answer = await fetch("/me/push", { method, headers, body: JSON.stringify(subscription) });
  if (!answer.ok) throw new Error(answer.status === 422 ? "unknown-service" : "failed");
  return answer.json();
}
