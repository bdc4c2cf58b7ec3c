import { deleteDB } from "idb";
import { isKiosk } from "../address.js";
import { attempt, PREFIX } from "../site.js";
import { eraseIn, hearOtherTabs, keysIn, tellOtherTabs } from "./keys.js";
import { forgetStore, STORE_DATABASE } from "./store.js";

// A kiosk uses session storage, which ends with its tab.
const STORAGE = isKiosk ? "sessionStorage" : "localStorage";
const storage = () => globalThis[STORAGE];

/** Release 2's database of decks. */
export const DATABASE = `${PREFIX}decks`;

/** What the browser would not take; it lasts as long as the page. @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export const read = (key) =>
  unsaved.get(key) ?? attempt(() => storage().getItem(PREFIX + key), null);

/** @param {string} key @returns {Record<string, unknown>} Empty if absent or damaged. */
export function readObject(key) {
  const value = attempt(() => JSON.parse(read(key) ?? "{}"), null);
  return value && typeof value === "object" && !Array.isArray(value) ? value : {};
}

/** @param {string} key @param {string} text @returns {boolean} Whether it will outlast the page. */
export function write(key, text) {
  try {
    storage().setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  attempt(() => storage().removeItem(PREFIX + key), undefined);
}

export const keys = () => [...new Set([...keysIn(STORAGE), ...unsaved.keys()])];

/** Whether what was last written under a key will outlast the page. @param {string} key */
export const isKept = (key) => !unsaved.has(key);

/** Erase what this visit's player has left. */
export function eraseAll() {
  unsaved.clear();
  forgetStore();
  eraseIn(STORAGE);
}

/** Erase all that any player has left, in every open tab. A kiosk can reach only its own. */
export async function eraseEverything() {
  eraseAll();
  if (isKiosk) return;
  tellOtherTabs("erased");
  eraseIn("sessionStorage");
  await Promise.allSettled([DATABASE, STORE_DATABASE].map(async (name) => deleteDB(name)));
}

/** Keep this page from showing, or writing back, what has been erased elsewhere. */
export function followErasures() {
  // An open match would otherwise write itself back at its next move.
  hearOtherTabs("erased", () => {
    addEventListener("pagehide", eraseAll);
    eraseAll();
    location.replace(location.pathname + (isKiosk ? location.search : ""));
  });
  // Back may bring a page out of the browser's memory, showing what has been erased since.
  addEventListener("pagehide", () => {
    const before = keysIn(STORAGE);
    const check = () => before.every((key) => read(key) !== null) || location.reload();
    addEventListener("pageshow", check, { once: true });
  });
}

/** Hear of what other tabs write. @param {(key: string, text: string | null) => void} listener */
export function onOtherTab(listener) {
  /** @param {StorageEvent} event */
  const hear = ({ key, newValue }) =>
    key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length), newValue);
  addEventListener("storage", hear);
  return () => removeEventListener("storage", hear);
}
