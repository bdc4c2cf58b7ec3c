import { loadPageTexts, part } from "../prose-page.js";

/**
 * Set up what the pages of all boxes have. Resolves once the game's texts can be used.
 * @param {import("../types.js").TextLoader} texts
 */
export function startBoxPage(texts) {
  part("print").addEventListener("click", () => print());
  return loadPageTexts(texts);
}
