// A shared device goes back to its game once the link is used: the others on it count as away meanwhile.
const EVERY = 2000;
const back = document.getElementById("back");
const link = new URL(document.querySelector("[data-share]").dataset.share).pathname;

async function check() {
  const response = await fetch(link, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (response?.status === 404) location.replace(back.href);
  else setTimeout(check, EVERY);
}

setTimeout(check, EVERY);
