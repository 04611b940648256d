// A copy of the draft and the picks that the server holds for this page. The server forgets them with the
// socket, so they are sent again after a reconnect or a reload.
import { recall, store } from "./tab-storage.js";

const table = document.getElementById("wire").dataset.table;
const stored = recall("pending");
// The big screen makes no choices, even in a tab that a player has just used.
let messages = stored?.table === table && !document.body.matches(".tv") ? stored.messages : [];

function keep(kept) {
  messages = kept;
  store("pending", { table, messages });
}

export const isPending = (message) => message.do === "draft" || message.do === "pick";

// The fewest messages that bring a new socket to the same draft and picks.
export const pendingMessages = () => messages;

export const forgetPending = () => keep([]);

// Follows a message that the server has accepted.
export function follow(message) {
  if (message.do === "play") keep([]);
  if (message.do === "draft") keep(message.actions.length ? [message] : []);
  if (message.do === "pick") keep(toggled(message));
}

function toggled(pick) {
  const group = messages.filter((earlier) => earlier.group === pick.group);
  const others = group.filter((earlier) => earlier.value !== pick.value);
  const picked = others.length < group.length ? others : [...group, pick].slice(-pick.most);
  return [...messages.filter((earlier) => !group.includes(earlier)), ...picked];
}
