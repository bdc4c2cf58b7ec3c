import { preference, setPreference } from "./preferences.js";

/** The name last given for a seat on this device. @param {string} game @param {string} seat */
export const knownName = (game, seat) => String(preference(`name-${game}-${seat}`) ?? "");

/** @param {string} game @param {string} seat @param {string} name */
export const rememberName = (game, seat, name) => setPreference(`name-${game}-${seat}`, name);
