// What this device remembers. Storage may be switched off, and then it lasts as long as the page.
const values = { sound: "on", speech: "off" };

export function setting(name) {
  try {
    return localStorage.getItem(name) ?? values[name];
  } catch {
    return values[name];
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
