// Where this copy of the site is, and what sets its things apart from every other copy's.

/** The site's folder. Scripts are built into assets/, one step below it. */
export const ROOT = new URL("../", import.meta.url);

/** Starts the name of all that this copy keeps in the browser. */
export const PREFIX = `ludotheque:${ROOT.pathname}:`;

/** @param {string} file From the site's folder. */
export const siteUrl = (file) => new URL(file, ROOT).href;

/** Merely naming a storage throws where it is denied. @template T @param {() => T} action @param {T} otherwise */
export function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}
