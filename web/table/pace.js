import { parameter, replaceParameter } from "../platform/address.js";
import { preference, setPreference } from "../platform/storage/preferences.js";

/** How long each pace takes, against the one that a child can follow. @type {Record<string, number>} */
export const PACES = { calm: 1, fast: 0.35, instant: 0 };

// Read once: it is asked for at every step of an animation.
let current = "";

let haste = new AbortController();

export function pace() {
  current ||= String(parameter("pace")?.toLowerCase() ?? preference("pace"));
  return Object.hasOwn(PACES, current) ? current : "calm";
}

/** @param {string} name */
export function setPace(name) {
  current = name;
  setPreference("pace", name);
  if (parameter("pace")) replaceParameter("pace", name);
}

/** @param {number} milliseconds */
export const scaled = (milliseconds) => milliseconds * (PACES[pace()] ?? 1);

/** Leave the players time to take something in. @param {number} milliseconds */
export async function linger(milliseconds) {
  const { signal } = haste;
  if (!scaled(milliseconds) || signal.aborted) return;
  await new Promise((done) => {
    const finish = () => {
      signal.removeEventListener("abort", finish);
      done(undefined);
    };
    signal.addEventListener("abort", finish);
    setTimeout(finish, scaled(milliseconds));
  });
}

/** Skip the rest of the present animation. */
export const hurry = () => haste.abort();

/** Let the next animation take its time. */
export function endHurry() {
  if (haste.signal.aborted) haste = new AbortController();
}

export const isHurried = () => haste.signal.aborted;
