// Shows the button that installs the site, in the browsers that let a page offer that.
const button = document.getElementById("install");

addEventListener("beforeinstallprompt", (offer) => {
  button.hidden = false;
  button.onclick = () => {
    button.hidden = true; // an offer can be used only once
    offer.prompt();
  };
});
