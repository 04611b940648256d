// On a shared device, the chat is offered to whoever has just got the turn, unless a line is half written.
import { afterUpdate } from "./updates.js";

let followed;

afterUpdate(() => {
  const { sender } = document.getElementById("step").dataset;
  if (sender === undefined || sender === followed) return;
  followed = sender;
  const speaker = document.querySelector(`#speakers [value="${sender}"]`);
  if (speaker && !document.getElementById("chat").value) speaker.checked = true;
});
