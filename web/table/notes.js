// The pieces that a player has marked. Marks are no move: they stay on this device.

import { MARKS } from "../platform/players/marks.js";

/** @import { AnyScreen, Scene } from "../generated/protocol.js" */
/** @import { Display } from "./types.js" */

const DEALS_KEPT = 8;

/** @param {unknown} scene */
const partsOf = (scene) => /** @type {Partial<Scene>} */ (scene);

/** @param {Display} display */
export const notesOf = ({ scene }) => partsOf(scene).notes;

/** Release 2 did not note the match, so its marks show in any with that deal. @param {Display} display */
function keysOf(display) {
  const place = `${notesOf(display)?.seat} ${partsOf(display.scene).deal}`;
  return [`${display.screen.id}:${place}`, place];
}

/** @param {Display} display @param {Record<string, unknown>} [all] */
function markedAmong(display, all) {
  const ids =
    notesOf(display) &&
    keysOf(display)
      .map((key) => all?.[key])
      .find(Array.isArray);
  return ids?.map(String) ?? [];
}

/** Their ids. @param {Display} display @returns {string[]} */
export const marked = (display) => markedAmong(display, MARKS.get(display.screen.game));

/** @param {Display} display @param {string} id */
export function toggleMark(display, id) {
  const [keys, isAdded] = [keysOf(display), !marked(display).includes(id)];
  MARKS.change(display.screen.game, (all = {}) => {
    const rest = markedAmong(display, all).filter((other) => other !== id);
    const others = Object.entries(all).filter(([key]) => !keys.includes(key));
    return Object.fromEntries(
      [...others, [keys[0], isAdded ? [...rest, id] : rest]].slice(-DEALS_KEPT),
    );
  });
}

/** The same pieces may be dealt again, with other secrets. @param {AnyScreen} screen */
export function forgetFinishedDeal({ id, game, scene, result, view }) {
  /** @param {string} key */
  const isOver = (key) =>
    key.endsWith(` ${partsOf(scene).deal}`) && (key.startsWith(`${id}:`) || !key.includes(":"));
  if (!(result || view.outcome) || !Object.keys(MARKS.get(game) ?? {}).some(isOver)) return;
  MARKS.change(game, (all = {}) =>
    Object.fromEntries(Object.entries(all).filter(([key]) => !isOver(key))),
  );
}
