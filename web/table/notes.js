// The pieces that a player has marked. Marks are no move: they stay on this device.

import { readObject, write } from "../platform/storage/device.js";

/** @import { AnyScreen, Scene } from "../generated/protocol.js" */
/** @import { Display } from "./types.js" */

const DEALS_KEPT = 8;

/** @param {unknown} scene */
const partsOf = (scene) => /** @type {Partial<Scene>} */ (scene);

/** @param {Display} display */
export const notesOf = ({ scene }) => partsOf(scene).notes;

/** @param {Display} display */
const keyOf = (display) => `${notesOf(display)?.seat} ${partsOf(display.scene).deal}`;

/** Their ids. @param {Display} display */
export function marked(display) {
  const ids = notesOf(display) && readObject(`${display.screen.game}-notes`)[keyOf(display)];
  return Array.isArray(ids) ? ids.map(String) : [];
}

/** @param {string} game @param {string} dropped How the keys to drop end. @param {[string, string[]][]} added */
function change(game, dropped, ...added) {
  const all = Object.entries(readObject(`${game}-notes`));
  const kept = [...all.filter(([key]) => !key.endsWith(dropped)), ...added];
  if (!added.length && kept.length === all.length) return;
  write(`${game}-notes`, JSON.stringify(Object.fromEntries(kept.slice(-DEALS_KEPT))));
}

/** @param {Display} display @param {string} id */
export function toggleMark(display, id) {
  const before = marked(display);
  const after = before.includes(id) ? before.filter((other) => other !== id) : [...before, id];
  change(display.screen.game, keyOf(display), [keyOf(display), after]);
}

/** The same pieces may be dealt again, with other secrets. @param {AnyScreen} screen */
export function forgetFinishedDeal({ game, scene, result, view }) {
  if (result || view.outcome) change(game, ` ${partsOf(scene).deal}`);
}
