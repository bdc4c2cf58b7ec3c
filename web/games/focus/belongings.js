// What a player's file needs besides progress and matches: played days, and the decks of its matches.

import { attempt } from "../../platform/site.js";
import { MOST_MEGABYTES } from "../../platform/storage/files.js";
import { DAY_RECORDS } from "./casebook/day-records.js";
import { readDeck, writeDeck } from "./decks/deck-file.js";
import { storedDeck } from "./decks/deck-store.js";
import { keepDealt } from "./decks/stored-deck.js";

// A larger file would not open. A match whose deck is left out asks for the deck's own file.
const ROOM_FOR_DECKS = (MOST_MEGABYTES - 3) * 1e6;

/** @type {import("../../platform/types.js").Belongings["pack"]} */
export async function pack(progress, records) {
  /** @type {Record<string, string | undefined>} */
  const days = {};
  for (const { match } of Object.values(progress.days)) {
    if (match) days[match] = await DAY_RECORDS.fetch(match);
  }
  const ids = records.flatMap((record) => attempt(() => JSON.parse(record).options.deck.id, []));
  const decks = [];
  let room = ROOM_FOR_DECKS;
  for (const id of new Set(ids)) {
    const deck = await storedDeck(id);
    const text = deck?.pictures.length && writeDeck(deck);
    if (!text || text.length > room) continue;
    room -= text.length;
    decks.push(JSON.parse(text));
  }
  return { days, decks };
}

/** As `Belongings` describes it. @param {any} given */
export function read(given) {
  const [days, decks] = [Object.entries(given.days), given.decks.map(readDeck)];
  if (days.some(([, record]) => typeof record !== "string")) throw new TypeError("not a record");
  return () => [
    ...days.map(([id, record]) => DAY_RECORDS.change(id, (now) => now ?? record)),
    ...decks.map(keepDealt),
  ];
}
