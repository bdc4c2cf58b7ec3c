// The list of this device's decks. It is apart from their pictures, so that reading it is instant.

import { keys } from "../../../platform/storage/device.js";
import { openOldDatabase } from "../../../platform/storage/migration.js";
import { Kind } from "../../../platform/storage/store.js";

/** @typedef {{ id: string, title: string, count: number, cards: number[], cover?: string, order: number }} Entry */

/** @type {Kind<Entry>} */
export const ENTRIES = new Kind("deck");

/** What starts the key of a deck as a match was dealt it, which nothing changes. */
export const DEALT = "dealt-";

/** The deck that was changed last comes first. */
export const allEntries = () =>
  ENTRIES.ids()
    .map((key) => ({ .../** @type {Entry} */ (ENTRIES.get(key)), key }))
    .sort((one, other) => other.order - one.order);

export const listedDecks = () => allEntries().filter(({ key }) => !key.startsWith(DEALT));

/** Whether release 2 has left anything to move. */
export async function hasOldDecks() {
  const database = await openOldDatabase();
  database?.close();
  return Boolean(database) || keys().some((key) => /^deck(s$|:)/.test(key));
}
