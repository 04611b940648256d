// Stands in for the page's WebSocket and fetch, so that a test plays the server on a clock of its own.
window.server = { up: true, sockets: [], probes: [] };

window.WebSocket = class {
  constructor() {
    this.made = Date.now();
    server.sockets.push(this);
    if (!server.up) queueMicrotask(() => this.onclose());
  }
  send() {}
  close() {
    this.closed = Date.now();
  }
};

window.fetch = async () => {
  server.probes.push(Date.now());
  if (!server.up) throw new TypeError("Failed to fetch");
  return { ok: true };
};
