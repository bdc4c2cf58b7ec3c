// Finds the deck that an address or a match names: in the link, on the device or on the host.

import { loadTexts } from "../../../platform/language/texts.js";
import { notify } from "../../../platform/ui/notices.js";
import { deckId, deckOption } from "./deck.js";
import { nameOfFile } from "./deck-address.js";
import { fromParameter } from "./deck-link.js";
import { storedDeck } from "./deck-store.js";
import { deckTexts, describeProblem } from "./problems.js";
import { publishedDeck, publishedFiles } from "./published.js";

/** @import { Deck } from "./deck.js" */

/** The deck of the match that is starting, which may be changed before Python has dealt. @type {Deck | undefined} */
let starting;

/** @param {string} id @returns {Promise<Deck | undefined>} */
export async function findById(id) {
  const near = starting && deckId(starting) === id ? starting : await storedDeck(id);
  starting = undefined;
  if (near) return near;
  for (const file of await publishedFiles()) {
    const deck = await publishedDeck(file).catch(() => undefined);
    if (deck && deckId(deck) === id) return deck;
  }
}

/** @param {string} name The address's `deck`. @returns {Promise<Deck | undefined>} */
export async function findByName(name) {
  await loadTexts(deckTexts);
  const near = fromParameter(name) ?? (await storedDeck(name.toLowerCase()));
  if (near) return near;
  const file = (await publishedFiles()).find((other) => nameOfFile(other) === nameOfFile(name));
  if (!file) return findById(name.toLowerCase());
  return publishedDeck(file).catch(
    (error) => void notify("deck", () => describeProblem(error, file)),
  );
}

/** The deck as the rules read it. If there is none, they refuse the bare name. @param {string} name */
export async function deckForRules(name) {
  starting = await findByName(name);
  return starting ? JSON.stringify({ format: 1, ...deckOption(starting) }) : name;
}
