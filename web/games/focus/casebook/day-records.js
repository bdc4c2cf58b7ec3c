// A finished day's match, kept so that it can be watched after it has left the list of matches.

import { readRecord } from "../../../platform/storage/shelf.js";
import { Kind } from "../../../platform/storage/store.js";

/** By the match's id. @type {Kind<string>} */
export const DAY_RECORDS = new Kind("day-record", { isLarge: true });

/** Without names, so that nothing is left of a player who is removed. @param {string} id */
export function keepDayRecord(id) {
  const record = JSON.parse(readRecord(id) ?? "null");
  if (!record) return;
  for (const seat of record.table.seats) seat.name = "";
  DAY_RECORDS.change(id, () => JSON.stringify(record));
}
