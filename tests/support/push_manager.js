// Stands in for the browser's own link to its push service, which would lead out to the internet.
// `asked` counts how often the page has asked for permission, and `answer` is what the visitor then says.
(subscription) => {
  Object.assign(window, { asked: 0, answer: "granted" });
  const current = () =>
    localStorage.subscribed ? { toJSON: () => subscription, unsubscribe: () => delete localStorage.subscribed } : null;
  Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
  Notification.requestPermission = async () => (window.asked++, (localStorage.permission = window.answer));
  PushManager.prototype.getSubscription = async () => current();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.subscribed = applicationServerKey;
    return current();
  };
}
