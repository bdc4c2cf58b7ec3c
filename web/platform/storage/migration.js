// Moves what releases 1 and 2 stored into the store. Nothing old goes before its copy is kept, so
// a move that is cut off or refused is made again later: `move` must do no harm the second time.

import { isKiosk } from "../address.js";
import { attempt } from "../site.js";
import { openIfThere } from "./back-ends.js";
import { DATABASE, onOtherTab, read, remove } from "./device.js";

/**
 * Move a key of local storage, now and whenever an old tab writes it again.
 * @param {string} key @param {(old: any) => Promise<boolean>} move Gives whether its copy is kept.
 */
export function migrate(key, move) {
  /** @param {string | null} text */
  const run = async (text) => {
    const old = attempt(() => JSON.parse(text ?? ""), null);
    if (old?.constructor === Object && (await move(old)) && read(key) === text) remove(key);
  };
  // The event's own text, since this tab's removal may have crossed that write.
  onOtherTab((changed, text) => changed === key && run(text));
  return run(read(key));
}

/** Release 2's database of decks, whose one object store is `decks`, or null. Close it after use. */
export const openOldDatabase = async () =>
  isKiosk ? null : attempt(() => openIfThere(DATABASE).catch(() => null), null);
