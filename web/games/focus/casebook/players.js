// The progress of everyone who plays on this device, by name.

import { readObject, write } from "../../../platform/storage/device.js";
import { knownName } from "../../../platform/storage/names.js";
import { isSameName, readProgress } from "./progress.js";

/** @import { Progress } from "./progress.js" */

const KEY = "focus-progress";

/** The seat in which the page's own buttons put the player whose progress it shows. */
export const OWN_SEAT = "holmes";

export function allPlayers() {
  const { players } = readObject(KEY);
  return Array.isArray(players) ? players.map(readProgress) : [];
}

/** @param {string} name */
export const progressOf = (name) =>
  allPlayers().find((player) => isSameName(player.name, name)) ?? readProgress({ name });

export const currentPlayer = () => progressOf(knownName("focus", OWN_SEAT));

/** @param {string} name @param {(progress: Progress) => Progress} change It may change the name. */
export function changeProgress(name, change) {
  const others = allPlayers().filter((player) => !isSameName(player.name, name));
  const players = [...others, change(progressOf(name))];
  write(KEY, JSON.stringify({ ...readObject(KEY), format: 1, players }));
}
