import { CATALOGUE } from "../generated/catalogue.js";
import { BOX_PARTS } from "./generated/boxes.js";

/** @import { Box, CatalogueEntry } from "../platform/types.js" */

/** Every game, in the order of the first screen. @type {Box[]} */
export const BOXES = /** @type {CatalogueEntry[]} */ (/** @type {unknown} */ (CATALOGUE)).map(
  (entry) => ({
    ...entry,
    ...BOX_PARTS[entry.name],
    seats: ({ players }) =>
      entry.seatings.find(({ length }) => length === Number(players)) ?? entry.seatings[0],
  }),
);

/** @param {unknown} name */
export const findBox = (name) => BOXES.find((box) => box.name === name);
