// Stand-ins for what only a phone has, with the manners of iOS. Tests read and drive them through `phone`.
{
  const phone = (window.phone = {
    shared: [],
    shareFailure: null, // the name of the error with which the share sheet ends
    spoken: [],
    notes: 0,
    locks: [],
    hidden: false,
    keyboardHeight: 0,
  });
  const inTap = () => event?.isTrusted && ["pointerup", "touchend", "click", "keydown"].includes(event.type);
  const refuse = (name) => Promise.reject(new DOMException("", name));
  const define = (object, name, get) => Object.defineProperty(object, name, { get, configurable: true });

  navigator.share = async ({ url }) => {
    if (!inTap()) return refuse("NotAllowedError");
    if (phone.shareFailure) return refuse(phone.shareFailure);
    phone.shared.push(url);
  };

  let maySpeak = false;
  speechSynthesis.speak = ({ lang, text }) => {
    maySpeak ||= inTap();
    if (maySpeak && text) phone.spoken.push(`${lang}: ${text}`);
  };

  // Sound is silent until it is resumed during a tap, and again after the phone has slept.
  let maySound = false;
  define(AudioContext.prototype, "state", () => (maySound ? "running" : "interrupted"));
  AudioContext.prototype.resume = async () => (maySound ||= inTap());
  OscillatorNode.prototype.start = () => phone.notes++;
  OscillatorNode.prototype.stop = () => {};

  const wakeLock = {
    async request() {
      if (!inTap() || phone.hidden) return refuse("NotAllowedError");
      phone.locks.push({ released: false });
      return phone.locks.at(-1);
    },
  };
  define(navigator, "wakeLock", () => wakeLock);
  define(phone, "locksHeld", () => phone.locks.filter((lock) => !lock.released).length);

  define(document, "hidden", () => phone.hidden);
  define(document, "visibilityState", () => (phone.hidden ? "hidden" : "visible"));
  phone.setAsleep = (asleep) => {
    phone.hidden = asleep;
    maySound = false;
    phone.locks.forEach((lock) => (lock.released = true));
    document.dispatchEvent(new Event("visibilitychange"));
  };

  // The keyboard covers the page without making it smaller.
  define(visualViewport, "height", () => innerHeight - phone.keyboardHeight);
  phone.setKeyboard = (height) => {
    phone.keyboardHeight = height;
    visualViewport.dispatchEvent(new Event("resize"));
  };
}
