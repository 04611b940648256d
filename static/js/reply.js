// Shows the reply that a game gives to the sender of a move alone. It comes as a <template> in the answer.
//   data-reply   on the element that shows the reply: the id of its field, if it has one
//   data-keep    on the reply: text that goes back into that field
import { afterUpdate } from "./updates.js";

let answered = null;

export const replyInAnswer = () => document.querySelector("#answer > template")?.content.firstElementChild;

// The text is selected, so that typing on replaces it. Whoever has typed on already is not disturbed.
function keep(field, text) {
  if (!field || !text || field.value) return;
  field.value = text;
  if (field === document.activeElement) field.select();
}

afterUpdate(() => {
  const answer = document.getElementById("answer");
  if (answer.dataset.id === answered) return;
  answered = answer.dataset.id;
  const [place, reply] = [document.querySelector("[data-reply]"), replyInAnswer()];
  if (!place || !reply) return;
  place.replaceChildren(reply);
  keep(document.getElementById(place.dataset.reply), reply.dataset.keep);
});

// The reply is to the text. After a tap elsewhere on the board, it would be taken for the reply to that.
document.addEventListener("click", ({ target }) => {
  if (target.closest("#board button[data-send]")) document.querySelector("[data-reply]")?.replaceChildren();
});
