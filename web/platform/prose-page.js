import { setLanguage, wantTexts } from "./language/texts.js";
import { ROOT } from "./site.js";

/** @import { TextLoader } from "./types.js" */

export const SITE = ROOT.href;

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The messages that a content page's script needs, in the page's language. @param {TextLoader[]} more */
export function loadPageTexts(...more) {
  wantTexts(
    (code) => [import(`./texts/${code}/play.ftl`), import(`./texts/${code}/pages.ftl`)],
    ...more,
  );
  return setLanguage(document.documentElement.lang);
}
