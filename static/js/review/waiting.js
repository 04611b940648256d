// Shows how far a review is, and loads it once it is there.
const SOON = 700;
const LATER = 5000; // after a refusal, or with no answer

async function askAgain() {
  const response = await fetch(location.href).catch(() => null);
  const page = new DOMParser().parseFromString((await response?.text().catch(() => "")) ?? "", "text/html");
  const [status, progress] = ["working", "progress"].map((id) => page.getElementById(id));
  // Any other page of ours, the review or an error, speaks for itself.
  if (!status && page.querySelector(".bar")) return location.reload();
  if (status) {
    const shown = document.getElementById("working");
    if (shown.textContent !== status.textContent) shown.textContent = status.textContent;
    document.getElementById("progress").value = progress.value;
  }
  setTimeout(askAgain, response?.ok ? SOON : LATER);
}

setTimeout(askAgain, SOON);
