// What Focus's box asks of decks. It is part of the first screen, so all else is loaded on demand.

import { nothing, render } from "lit-html";
import { ENTRIES, hasOldDecks } from "./deck-list.js";

/** @import { Home, Parameters } from "../../../platform/types.js" */

/** @param {Parameters} parameters @returns {Promise<Parameters>} */
export const expandDeck = async ({ deck }) =>
  deck ? { deck: await (await import("./finding.js")).deckForRules(deck) } : {};

/** @param {HTMLElement} box @param {Home} home */
export async function showDecksOnBox(box, home) {
  const holder = /** @type {HTMLElement} */ (box.querySelector("[data-decks]"));
  const hasAny = home.given.deck || home.settings.decks?.length || ENTRIES.ids().length;
  if (!hasAny && !(await hasOldDecks())) return void render(nothing, holder);
  // With the host gone and no offline copy, the box still offers our own cards.
  const decks = await import("./on-box.js").catch(() => null);
  await decks?.showDecks(holder, home);
}
