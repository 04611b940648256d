// The sections of "How to play", fetched when they are first wanted.
const books = new Map();

async function fetchBook(game) {
  const page = await (await fetch(`/rules/${game}`)).text();
  return [...new DOMParser().parseFromString(page, "text/html").querySelectorAll("[data-topics]")];
}

// All of them, if none is about this topic.
export async function ruleFor(topic) {
  const game = document.getElementById("heading").dataset.game;
  if (!books.get(game)?.length) books.set(game, await fetchBook(game).catch(() => []));
  const sections = books.get(game);
  const about = sections.filter((section) => section.dataset.topics.split(" ").includes(topic));
  return (topic && about.length ? about : sections).map((section) => section.cloneNode(true));
}
