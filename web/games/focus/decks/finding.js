// Finds the deck that an address or a match names: in the link, on the device or on the host.

import { loadTexts } from "../../../platform/language/texts.js";
import { loadSettings } from "../../../platform/settings/settings.js";
import { notify } from "../../../platform/ui/notices.js";
import { deckId, deckOption } from "./deck.js";
import { nameOfFile } from "./deck-address.js";
import { fromParameter } from "./deck-link.js";
import { storedDeck } from "./deck-store.js";
import { deckTexts, describeProblem } from "./problems.js";
import { publishedDeck, publishedDecks } from "./published.js";

/** @import { Deck } from "./deck.js" */

export const publishedFiles = async () => (await loadSettings("settings.json")).decks ?? [];

/** @param {string} id @param {string[]} [files] @returns {Promise<Deck | undefined>} */
export async function findById(id, files) {
  const isIt = (/** @type {Deck} */ deck) => deckId(deck) === id;
  return (
    (await storedDeck(id)) ?? (await publishedDecks(files ?? (await publishedFiles()))).find(isIt)
  );
}

/** @param {string} name The address's `deck`. @returns {Promise<Deck | undefined>} */
export async function findByName(name) {
  const near = fromParameter(name) ?? (await storedDeck(name.toLowerCase()));
  if (near) return near;
  const files = await publishedFiles();
  const file = files.find((published) => nameOfFile(published) === nameOfFile(name));
  if (!file) return findById(name.toLowerCase(), files);
  return publishedDeck(file).catch(async (error) => {
    await loadTexts(deckTexts);
    notify("deck", () => describeProblem(error, file));
    return undefined;
  });
}

/** The deck as the rules read it. If there is none, they refuse the bare name. @param {string} name */
export async function deckForRules(name) {
  const [deck] = await Promise.all([findByName(name), loadTexts(deckTexts)]);
  return deck ? JSON.stringify({ format: 1, ...deckOption(deck) }) : name;
}
