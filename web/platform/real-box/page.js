import { loadPageTexts, part } from "../prose-page.js";

/** Set up what the pages of all boxes have. Resolves once their texts can be used. */
export function startBoxPage() {
  part("print").addEventListener("click", () => print());
  return loadPageTexts((code) => [import(`./texts/${code}/real-box.ftl`)]);
}
