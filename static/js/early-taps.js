// On a slow link a page shows for seconds before its modules have run. Taps in that time are kept, shown as
// waiting, and made again afterwards. This file is no module, so that it runs before anything is drawn.
{
  const loading = new AbortController();
  const kept = [];

  // Whoever taps again has lost patience, unless the button is made for that.
  const keep = (event, control, again) => {
    event.preventDefault();
    event.stopPropagation();
    if (control === kept.at(-1)?.control && !control.hasAttribute("data-repeat")) return;
    kept.push({ control, again });
    control.dataset.tap = "waiting";
  };
  const on = (type, listener) => addEventListener(type, listener, { capture: true, signal: loading.signal });

  // A form's button needs no script to submit it, and secrets show only while their button is held.
  on("click", (event) => {
    const button = event.target.closest("button:not([data-peek])");
    if (button && !(button.form && button.type === "submit")) keep(event, button, () => button.click());
  });
  on("submit", (event) => {
    const form = event.target;
    if (form.dataset.send) keep(event, event.submitter ?? form, () => form.requestSubmit());
  });
  on("change", (event) => {
    const menu = event.target.closest("[data-choose]");
    if (menu) keep(event, menu, () => menu.dispatchEvent(new Event("change", { bubbles: true })));
  });

  on("DOMContentLoaded", () => {
    loading.abort();
    for (const { control } of kept) delete control.dataset.tap;
    for (const { again } of kept) again();
  });
}

// A plain form's answer may take as long. A second tap meanwhile would open a second table, or use a code twice.
{
  const PATIENCE = 5000; // milliseconds, after which the request may be lost
  let sent;
  addEventListener("submit", (event) => {
    if (event.defaultPrevented || !event.target.matches("[method=post]")) return;
    const control = event.submitter ?? event.target;
    if (control === sent?.control && event.timeStamp - sent.at < PATIENCE) event.preventDefault();
    else sent = { control, at: event.timeStamp };
  });
  addEventListener("pagehide", () => (sent = undefined));
}
