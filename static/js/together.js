// Enter after a name goes on to the next one, or the game would start without the rest of the family.
// In an empty field, or in the last, it starts the game.
const fields = [...document.querySelectorAll(".together [name=name]")];

fields.slice(0, -1).forEach((field, index) => {
  field.enterKeyHint = "next";
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !field.value.trim()) return;
    event.preventDefault();
    fields[index + 1].focus();
  });
});
