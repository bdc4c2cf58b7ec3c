// The page's own buttons ask for a composed deal, unless the address has chosen the cards.

/** @import { Parameters } from "../../platform/types.js" */

/** A seed or a day named its deal before there were composed ones, and still names it. @param {Parameters} given */
export const choosesCards = (given) =>
  ["deal", "seed", "day", "case", "cards", "layouts", "casebook"].some((name) => given[name]);

/** @param {HTMLElement} box @param {Parameters} given */
export function pointQuickLinks(box, given) {
  for (const link of box.querySelectorAll("a")) {
    if (!link.hasAttribute("data-quick")) continue;
    const parameters = new URLSearchParams(link.search);
    if (choosesCards(given)) parameters.delete("deal");
    else parameters.set("deal", "composed");
    link.search = String(parameters).replaceAll("%2C", ",");
  }
}
