// Where this copy of the site keeps things in the browser, apart from every other copy and site.

/** The site's folder. */
export const ROOT = new URL(document.documentElement.dataset.root || "./", location.href);
export const PREFIX = `ludotheque:${ROOT.pathname}:`;

/** @typedef {"localStorage" | "sessionStorage"} StorageName */

/** Merely naming a storage throws where it is denied. @template T @param {() => T} action @param {T} otherwise */
export function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

/** Our keys, without their prefix. @param {StorageName} storage */
export const keysIn = (storage) =>
  attempt(() => Object.keys(window[storage]), [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));

/** @param {StorageName} storage */
export function eraseIn(storage) {
  for (const key of keysIn(storage)) window[storage].removeItem(PREFIX + key);
}

/** A line to this copy's other tabs, where the browser allows one. @param {string} name */
export const openChannel = (name) => attempt(() => new BroadcastChannel(PREFIX + name), null);
