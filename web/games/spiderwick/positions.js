// Where figures and the guide stand in the world.

import { centre, sceneOf } from "./art/geometry.js";
import { SQUARES, tokenRoom } from "./squares.js";

/** @import { Point } from "./art/geometry.js" */
/** @import { BoardModel, Motion } from "./types.js" */

// Seen from the forest, a child who is still indoors stands at the house.
const AT_HOME = { x: 140, y: 150 };

/** Those on the same spot as a figure, itself included. @param {BoardModel} model @param {string} figure */
export function company({ frame: { figures }, scene }, figure) {
  /** @param {string} name */
  const spot = (name) =>
    SQUARES[scene].includes(figures[name].square) ? figures[name].square : "";
  return Object.keys(figures).filter((other) => spot(other) === spot(figure));
}

/** Null for a figure that is out of this scene. @param {BoardModel} model @param {string} figure @param {Motion} [motion] @returns {Point | null} */
export function standing(model, figure, { stride } = {}) {
  const { frame, scene, hero, tokens } = model;
  if (stride && figure === hero) return stride;
  const { square } = frame.figures[figure];
  const isInScene = SQUARES[scene].includes(square);
  if (!isInScene && sceneOf(square) === "forest") return null;
  const { x, y } = isInScene ? centre(square, scene) : AT_HOME;
  const group = company(model, figure).filter((other) => !(stride && other === hero));
  const place = group.indexOf(figure) - (group.length - 1) / 2;
  const gap = square === "print0" ? 84 : 62;
  // A figure makes a little room for the token on its square.
  const aside = tokenRoom(square) in tokens ? -18 : 0;
  return { x: x + aside + place * gap, y };
}

/** Where a seat carries the guide: for the goblins, with the leading one. @param {BoardModel} model @param {string | null} seat */
export function holding(model, seat) {
  const [first] = Object.entries(model.frame.figures)
    .filter(([, figure]) => figure.seat === seat)
    .sort(([, a], [, b]) => a.distance - b.distance);
  return first ? standing(model, first[0]) : null;
}
