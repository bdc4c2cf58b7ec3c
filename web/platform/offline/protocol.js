// What the page and the service worker must agree on.

/** From a page to a waiting release. */
export const TAKE_OVER = "take over";
/**
 * From a page to the active release, as `{ question, ownFiles }` with a port for the answer: whether
 * it has every file, and those of the library that the settings name.
 */
export const IS_WHOLE = "is whole?";
/** The same, after the release has tried to fetch the files that it lacks. */
export const REFILL = "refill";
/** From a waiting release to each game page, with a port for the answer. */
export const IS_IDLE = "is idle?";

/**
 * Starts the name of each cache of one copy of the site, and of no other copy, nested or not.
 * @param {string} scope
 */
export const cachePrefix = (scope) => `ludotheque <${scope}>`;
