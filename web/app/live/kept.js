// What lets a host or a guest come back after a reload. None of it enters a match's record.

import { Kind } from "../../platform/storage/store.js";

/** @import { RoomInvitation } from "./codes.js" */
/** @import { Identity } from "./relay/keys.js" */
/** @import { RoomKeys } from "./relay/room.js" */

/** @typedef {{ name: string, face: string }} Look */

/**
 * @typedef {object} KeptHost
 * @property {{ seats: string[], look: Look | null, key: string }[]} devices
 * @property {RoomKeys | null} room
 * @property {boolean} isRelayed
 * @property {number} matchNumber
 */

/** @typedef {{ invitation: RoomInvitation, identity: Identity, look: Look }} KeptGuest */

const DAY_MS = 24 * 3600_000;

/** By the match's key. @type {Kind<KeptHost & { at: number }>} */
export const HOSTED = new Kind("hosted");
/** By the room's topic. @type {Kind<KeptGuest & { at: number }>} */
export const JOINED = new Kind("joined");

/** Keep this, and forget the rooms of other days. @template T @param {Kind<T & { at: number }>} kind @param {string} id @param {T} value */
export function keep(kind, id, value) {
  const at = Date.now();
  for (const other of kind.ids()) {
    if (other !== id && at - (kind.get(other)?.at ?? 0) > DAY_MS) kind.remove(other);
  }
  return kind.change(id, () => ({ ...value, at }));
}
