import { CATALOGUE } from "../generated/catalogue.js";

/** Every game, in the order of the first screen. @type {import("../platform/types.js").Box[]} */
export const BOXES = CATALOGUE.map(({ parts, ...entry }) => ({
  ...entry,
  ...parts,
  seats: ({ players }) =>
    entry.seatings.find(({ length }) => length === Number(players)) ?? entry.seatings[0],
}));

/** @param {unknown} name */
export const findBox = (name) => BOXES.find((box) => box.name === name);
