import { readObject, write } from "./device.js";

const KEY = "preferences";

/** Whatever is stored is kept, known to this release or not, and checked where it is read. */
export const preferences = readObject(KEY);

/** @param {string} name @param {string | number | boolean} value */
export function setPreference(name, value) {
  Object.assign(preferences, readObject(KEY), { format: 1, [name]: value });
  write(KEY, JSON.stringify(preferences));
}

/** @param {string} name @param {boolean} [otherwise] */
export function isOn(name, otherwise = false) {
  const value = preferences[name];
  return typeof value === "boolean" ? value : otherwise;
}
