// The decks that were made, opened or dealt on this device.

import { entries } from "../../../platform/storage/shelf.js";
import { newId, openStore } from "../../../platform/storage/store.js";
import { deckId } from "./deck.js";
import { allEntries, DEALT, hasOldDecks, listedDecks } from "./deck-list.js";
import { StoredDeck } from "./stored-deck.js";

/** @type {Promise<void> | undefined} */
let opening;

/** Only as a page opens, since a match that has just been erased can still be brought back. */
async function dropUnusedDeals() {
  const dealt = allEntries().filter(({ key }) => key.startsWith(DEALT));
  const records = dealt.length ? entries().map(({ record }) => record) : [];
  for (const { key, id } of dealt) {
    if (!records.some((record) => record.includes(id))) await new StoredDeck(key).remove();
  }
}

/** Await it before reading any deck. */
export function openDecks() {
  opening ??= openStore().then(async () => {
    if (await hasOldDecks()) await (await import("./migration.js")).moveOldDecks();
    await dropUnusedDeals();
  });
  return opening.catch(reportError);
}

/** @param {string} key */
export const loadDeck = async (key) => (await new StoredDeck(key).load()).deck;

/** @param {string} id */
export async function storedDeck(id) {
  await openDecks();
  const entry = allEntries().find((other) => other.id === id);
  const deck = entry && (await loadDeck(entry.key));
  return deck && deckId(deck) === id ? deck : undefined;
}

/** Keep a deck from a file, unless it is here already. @param {import("./deck.js").Deck} deck */
export async function adoptDeck(deck) {
  await openDecks();
  const key = listedDecks().find(({ id }) => id === deckId(deck))?.key ?? newId();
  // Written even if it is here, since only a write tells whether it is kept.
  const stored = await new StoredDeck(key).load();
  const isKept = await (stored.list.title ? stored.change((now) => now) : stored.fill(deck));
  return { key, isKept };
}
