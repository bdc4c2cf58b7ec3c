// This copy's keys in the browser's storage.

import { attempt, PREFIX } from "../site.js";

/** @typedef {"localStorage" | "sessionStorage"} StorageName */

/** Our keys, without their prefix. @param {StorageName} storage */
export const keysIn = (storage) =>
  attempt(() => Object.keys(globalThis[storage]), [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));

/** @param {StorageName} storage */
export function eraseIn(storage) {
  for (const key of keysIn(storage)) globalThis[storage].removeItem(PREFIX + key);
}

/** The same for each script of this page. */
function pageId() {
  document.documentElement.dataset.load ??= String(Math.random());
  return document.documentElement.dataset.load;
}

/** A line to this copy's other tabs, where the browser allows one. @param {string} name */
const openChannel = (name) => attempt(() => new BroadcastChannel(PREFIX + name), null);

/** @param {string} name */
export const tellOtherTabs = (name) => openChannel(name)?.postMessage(pageId());

/** @param {string} name @param {() => void} listener */
export function hearOtherTabs(name, listener) {
  // This very page hears itself too.
  openChannel(name)?.addEventListener("message", ({ data }) => {
    if (data !== pageId()) listener();
  });
}
