// Lets the other modules act around each change that the server makes to the page.
const before = [];
const after = [];

export const beforeUpdate = (listener) => before.push(listener);
// The listener is told if this update is the whole page anew, as after connecting, rather than news.
export const afterUpdate = (listener) => after.push(listener);

export const updating = () => before.forEach((listener) => listener());
export const updated = (anew) => after.forEach((listener) => listener(anew));
