import { isOn, setPreference } from "./preferences.js";

/** Whether a lesson that is given once is still to come on this device. @param {string} name */
export const isNew = (name) => !isOn(`learned-${name}`);

/** @param {string} name */
export const markLearned = (name) => setPreference(`learned-${name}`, true);
