// Shows what the server pushes. It has no `fetch` listener and no cache, so it can never serve a stale page.
self.addEventListener("install", () => self.skipWaiting());
// Only a page that this worker controls can be led to another address.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data.url));
});

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe(event)));

async function show({ title, body, url, tag, lang, icon, badge, waiting_tables }) {
  // A tag should replace the older notification by itself, but Safari lets them pile up.
  for (const older of await self.registration.getNotifications({ tag })) older.close();
  await self.registration.showNotification(title, { body, tag, lang, icon, badge, renotify: true, data: { url } });
  await self.navigator.setAppBadge?.(waiting_tables).catch(() => {});
}

// A window that shows the table is brought forward. Another table's window is left alone: it may hold a draft.
async function open(url) {
  const windows = await self.clients.matchAll({ type: "window" });
  const showing = (path) => windows.find((window) => new URL(window.url).pathname === path);
  const [table, home] = [showing(url), showing("/")];
  if (table) return table.focus();
  if (!home) return self.clients.openWindow(url);
  await home.focus();
  return home.navigate(url).catch(() => self.clients.openWindow(url));
}

// The push service has replaced the subscription, with no page open to tell the server.
async function resubscribe({ newSubscription, oldSubscription }) {
  const subscription = newSubscription ?? (await self.registration.pushManager.subscribe(oldSubscription.options));
  const headers = { "content-type": "application/json" };
  await fetch("/me/push", { method: "PUT", headers, body: JSON.stringify(subscription) });
}
