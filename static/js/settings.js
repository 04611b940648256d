// What this device remembers. Storage may be switched off, and then it lasts as long as the page.
const values = { sound: "on" };

// A board may ask to be read aloud, for those who cannot read. A device's own choice comes first.
export const boardIsReadAloud = () => Boolean(document.querySelector("[data-read-aloud]"));
const usual = (name) => values[name] ?? (name === "speech" && boardIsReadAloud() ? "on" : undefined);

export function setting(name) {
  try {
    return localStorage.getItem(name) ?? usual(name);
  } catch {
    return usual(name);
  }
}

export function set(name, value) {
  values[name] = value;
  try {
    localStorage.setItem(name, value);
  } catch {
    // kept in `values`
  }
}
