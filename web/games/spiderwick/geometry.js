// Where everything is. The house and the forest each have their own coordinates, with y downwards.

import BOARD from "../../generated/spiderwick/board.json" with { type: "json" };

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ x: number, y: number, width: number, height: number }} Bounds */
/** @typedef {"house" | "forest"} Area */

/** No two centres are nearer than this, so round targets this wide never overlap. */
export const PITCH = BOARD.pitch;

/** @param {Area} area */
export const boundsOf = (area) => BOARD.areas[area].bounds;

/** @param {Area} area */
export const squaresOf = (area) => Object.keys(BOARD.areas[area].centres);

/** The middle of a square. Both starts show in front of the house too. @param {string} square @param {Area} [area] */
export const centre = (square, area = "forest") =>
  BOARD.areas[area].centres[square] ?? BOARD.areas.house.centres[square];
