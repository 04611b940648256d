// Keeps one WebSocket open: notices when it has died, and comes back without crowding the server.
// All times are in milliseconds.
const QUIET = 5000; // a live socket is asked for a sign of life after this long
const PATIENCE = 4000;
const PATIENCE_ON_WAKING = 1000;
const PATIENCE_FOR_GREETING = 60000; // after a restart, an open socket waits its turn among all the others
const PROBE = "/static/js/connection.js"; // any small file that only a running server hands out
const TRIES_WHEN_TURNED_AWAY = 4;

// The server must know if the page is hidden, because only a visible one holds a notification back.
const ping = () => JSON.stringify({ do: "ping", id: "ping", hidden: document.hidden });
const doubling = (first, times, most) => Math.min(first * 2 ** times, most);
// Pages that lost their server together must not return together.
const jittered = (time) => (time * (1 + Math.random())) / 2;

export class Connection {
  #address;
  #onFrame;
  #onLoss;
  #socket = null;
  #liveSince = null;
  #openedHidden = false;
  #tries = 0; // since a socket last stayed alive
  #timer; // there is only ever one thing to wait for
  #deadline = Infinity; // for a sign of life, if one is expected
  #skipPause = null;

  // `onFrame(text, first)` gets every frame. The first of a socket is the server's greeting.
  constructor(path, { onFrame, onLoss }) {
    this.#address = new URL(path, location.href).href.replace(/^http/, "ws");
    this.#onFrame = onFrame;
    this.#onLoss = onLoss;
    document.addEventListener("visibilitychange", () => this.#wake());
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.#wake());
  }

  get live() {
    return this.#liveSince !== null;
  }

  open() {
    const address = new URL(this.#address);
    this.#openedHidden = document.hidden;
    if (document.hidden) address.searchParams.set("hidden", "");
    const socket = (this.#socket = new WebSocket(address));
    socket.onopen = () => this.#after(PATIENCE_FOR_GREETING, () => this.#drop());
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = () => this.#drop();
    this.#after(doubling(2 * PATIENCE, this.#tries, PATIENCE_FOR_GREETING), () => this.#drop());
  }

  // Without a live socket the text is lost, so the caller keeps whatever must arrive.
  send(text) {
    if (!this.live) return;
    this.#socket.send(text);
    this.#expectLife(PATIENCE);
  }

  // The server is there, but cannot have this page now.
  retrySlowly() {
    this.#tries = Math.max(this.#tries, TRIES_WHEN_TURNED_AWAY);
    this.#liveSince = null;
    this.#drop();
  }

  #after(time, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, time);
    this.#deadline = Infinity;
  }

  #receive(text) {
    const first = !this.live;
    this.#liveSince ??= performance.now();
    this.#after(QUIET, () => this.send(ping()));
    if (first && document.hidden !== this.#openedHidden) this.send(ping());
    this.#onFrame(text, first);
  }

  #expectLife(within) {
    const deadline = performance.now() + within;
    if (this.#deadline <= deadline) return;
    this.#after(within, () => this.#drop());
    this.#deadline = deadline;
  }

  #wake() {
    if (document.hidden) return this.send(ping());
    if (!this.live) return this.#skipPause?.();
    this.send(ping());
    this.#expectLife(PATIENCE_ON_WAKING);
  }

  // A dead socket may take minutes to report its closing, so it is not listened to any longer.
  async #drop() {
    const socket = this.#socket;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    const wasLive = this.live;
    if (wasLive && performance.now() - this.#liveSince > QUIET) this.#tries = 0;
    this.#socket = this.#liveSince = null;
    this.#onLoss();
    await this.#pause(doubling(250, this.#tries++, 16000));
    if (!wasLive) await this.#untilServerAnswers();
    this.open();
  }

  // Firefox makes each socket wait longer after one that failed, up to a minute. It never delays a fetch,
  // and a fetch costs the server so little that the pauses can stay short.
  async #untilServerAnswers() {
    for (let asked = 0, timeouts = 0; ; asked++) {
      const signal = AbortSignal.timeout(doubling(2000, timeouts, 16000));
      const response = await fetch(PROBE, { method: "HEAD", cache: "no-store", signal }).catch(() => null);
      if (response?.ok) return;
      if (signal.aborted) timeouts++;
      await this.#pause(doubling(400, asked, 1800));
    }
  }

  async #pause(longest) {
    await new Promise((resolve) => {
      this.#skipPause = resolve;
      this.#after(jittered(longest), resolve);
    });
    this.#skipPause = null;
  }
}
