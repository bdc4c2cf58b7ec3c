// The decks that were made or opened on this device, finished or not.

import { readObject, remove, write } from "../../../platform/storage/device.js";
import { dropValues, fetchValue, keepValue, newKey } from "./database.js";
import { cardCount, deckId } from "./deck.js";
import { listedDecks, updateList } from "./deck-list.js";

/** @import { Deck } from "./deck.js" */

/** Where a deck goes when there is no database: beside the matches. @param {string} key */
const spareKey = (key) => `deck:${key}`;

/** @param {string} key @returns {Promise<Deck | undefined>} */
export async function loadDeck(key) {
  const spare = readObject(spareKey(key));
  return Array.isArray(spare.pictures) ? /** @type {Deck} */ (spare) : fetchValue(key);
}

/** @param {string} key @param {Deck} deck @returns Whether it outlasts the page. */
export async function keepDeck(key, deck) {
  const entry = { key, id: deckId(deck), title: deck.title, count: cardCount(deck) };
  const isListed = updateList(key, entry);
  if (!(await keepValue(key, deck))) return write(spareKey(key), JSON.stringify(deck)) && isListed;
  remove(spareKey(key));
  return isListed;
}

/** @param {string} key @param {string[]} sources The keys of its pictures' larger copies. */
export function dropDeck(key, sources) {
  updateList(key);
  remove(spareKey(key));
  return dropValues([key, ...sources]);
}

/** Keep a deck from a file, unless it is here already. @param {Deck} deck @returns Its key. */
export async function adoptDeck(deck) {
  const id = deckId(deck);
  const key = listedDecks().find((entry) => entry.id === id)?.key ?? newKey();
  if (!(await storedDeck(id))) await keepDeck(key, deck);
  return key;
}

/** @param {string} id */
export async function storedDeck(id) {
  const entry = listedDecks().find((listed) => listed.id === id);
  const deck = entry && (await loadDeck(entry.key));
  return deck && deckId(deck) === id ? deck : undefined;
}
