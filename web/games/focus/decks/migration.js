// Moves release 2's decks into the store, with the pictures of the matches that use them.

import { attempt } from "../../../platform/site.js";
import { DATABASE, keys, readObject, remove } from "../../../platform/storage/device.js";
import { openOldDatabase } from "../../../platform/storage/migration.js";
import { entries } from "../../../platform/storage/shelf.js";
import { deckId } from "./deck.js";
import { ENTRIES } from "./deck-list.js";
import { keepDealt, StoredDeck } from "./stored-deck.js";

/** @import { Deck } from "./deck.js" */

/** A record has all but the pictures, so a deck that was retitled since still serves. @param {Deck} deck */
async function keepForMatches(deck) {
  for (const { record } of entries()) {
    /** @type {import("../../../generated/focus/protocol.js").OwnDeck | undefined} */
    const named = attempt(() => JSON.parse(record).options.deck, undefined);
    if (!named?.pictures.length) continue;
    const pictures = named.pictures.map((facts, n) => ({ ...deck.pictures[n], ...facts }));
    const dealt = { ...named, pictures };
    if (deckId(dealt) === named.id && !(await keepDealt(dealt))) return false;
  }
  return true;
}

export async function moveOldDecks() {
  const database = await openOldDatabase();
  const { decks } = readObject("decks");
  const listed = Array.isArray(decks) ? decks.map((entry) => entry?.key).reverse() : [];
  // Those that the database had refused lie in local storage. The list may have been cleared.
  const spares = keys().flatMap((key) => (key.startsWith("deck:") ? key.slice(5) : []));
  const stored = (await database?.getAllKeys("decks"))?.map(String) ?? [];
  let isAllKept = true;
  for (const key of new Set([...spares, ...stored])) {
    const old = spares.includes(key)
      ? readObject(`deck:${key}`)
      : await database?.get("decks", key);
    if (!Array.isArray(old?.pictures)) continue;
    const pictures = [];
    for (const picture of old.pictures) {
      const source = picture.key && (await database?.get("decks", picture.key));
      pictures.push({ ...picture, source });
    }
    const [deck, moved] = [{ ...old, pictures }, ENTRIES.get(key)];
    // One that an old tab has changed since its move stays beside the first.
    const copy = new StoredDeck(moved && moved.id !== deckId(deck) ? deckId(deck) : key);
    if ((await copy.fill(deck, listed.indexOf(key) + 1)) && (await keepForMatches(deck))) {
      for (const gone of [{ key }, ...pictures]) await database?.delete("decks", gone.key ?? key);
      remove(`deck:${key}`);
    } else isAllKept = false;
  }
  database?.close();
  if (isAllKept) remove("decks");
  if (isAllKept && database) indexedDB.deleteDatabase(DATABASE);
}
