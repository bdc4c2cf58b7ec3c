// Moves what releases 1 and 2 stored into the store. Nothing old goes before its copy is kept, so
// a move that is cut off or refused is made again later: `move` must do no harm the second time.

import { isKiosk } from "../address.js";
import { attempt } from "../site.js";
import { openIfThere } from "./back-ends.js";
import { DATABASE, onOtherTab, read, readObject, remove } from "./device.js";

/**
 * Move a key of local storage, now and whenever an old tab writes it again.
 * @param {string} key @param {(old: any) => Promise<boolean>} move Gives whether its copy is kept.
 */
export function migrate(key, move) {
  const run = async () => {
    const text = read(key);
    if (text !== null && (await move(readObject(key))) && read(key) === text) remove(key);
  };
  onOtherTab((changed) => changed === key && run());
  return run();
}

/** Release 2's database of decks, whose one object store is `decks`, or null. Close it after use. */
export const openOldDatabase = async () =>
  isKiosk ? null : attempt(() => openIfThere(DATABASE).catch(() => null), null);
