import { setLanguage, wantTexts } from "./language/texts.js";
import { ROOT } from "./site.js";
import { onNotKept } from "./storage/not-kept.js";

/** @import { TextLoader } from "./types.js" */

export const SITE = ROOT.href;

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The messages that a content page's script needs, in the page's language. @param {TextLoader[]} more */
export function loadPageTexts(...more) {
  // Here, since each of a page's scripts is bundled with its own copy of the store.
  onNotKept(async () => (await import("./ui/not-kept.js")).showNotKept());
  wantTexts(
    (code) => [import(`./texts/${code}/play.ftl`), import(`./texts/${code}/pages.ftl`)],
    ...more,
  );
  return setLanguage(document.documentElement.lang);
}
