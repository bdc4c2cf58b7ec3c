// The cards that a player suspects. They are no move: they stay on this device.

import { readObject, write } from "../../platform/storage/device.js";

/** @import { FocusScreen } from "../../generated/focus/protocol.js" */

const KEY = "focus-notes";
const ROUNDS_KEPT = 8;

/** Only a screen that shows a seat's secret may show its notes. @param {FocusScreen} screen */
export const mayTakeNotes = ({ view, result, all_views }) =>
  view.seat !== null && !result && !view.outcome && !all_views;

/** @param {FocusScreen} screen */
const keyOf = ({ view }) => `${view.seat} ${view.dealt}`;

/** @param {FocusScreen} screen @returns {number[]} */
export function suspects(screen) {
  const cards = mayTakeNotes(screen) && readObject(KEY)[keyOf(screen)];
  return Array.isArray(cards) ? cards : [];
}

/** @param {FocusScreen} screen @param {number} card */
export function toggleSuspect(screen, card) {
  const before = suspects(screen);
  const after = before.includes(card) ? before.filter((c) => c !== card) : [...before, card];
  const others = Object.entries(readObject(KEY)).filter(([key]) => key !== keyOf(screen));
  const kept = [...others, [keyOf(screen), after]].slice(-ROUNDS_KEPT);
  write(KEY, JSON.stringify(Object.fromEntries(kept)));
}

/** The same cards may be dealt again, with other secrets. @param {FocusScreen} screen */
export function forgetFinishedRound({ view: { last_round: last } }) {
  const all = Object.entries(readObject(KEY));
  const kept = all.filter(([key]) => !key.endsWith(` ${last?.dealt}`));
  if (kept.length < all.length) write(KEY, JSON.stringify(Object.fromEntries(kept)));
}
