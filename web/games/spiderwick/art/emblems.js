// The signs of the two trails and of a fight, about 54 across and centred on the origin; the guide.

import { box, GOLD, line, oval, PAPER, rod, SHADE, solid, wash } from "./ink.js";

/** @typedef {import("./ink.js").Drawing} Drawing */

/** Its tip is up. @type {(colour: string) => Drawing} */
export const leaf = (colour) => [
  solid(
    "M0-27q9 8 8 17l11-5q2 11-5 18l8 2Q15 20 0 18Q-15 20-22 5l8-2q-7-7-5-18l11 5q-1-9 8-17z",
    colour,
    2,
  ),
  line("M0 26v-42M0 6l12-12M0 6l-12-12M0 13l12-3M0 13l-12-3", "#6b3410", 1.8),
];

/** Its claws are up. @type {(colour: string) => Drawing} */
export const footprint = (colour) => [
  wash("M0-3q15 0 14 10q-1 5-5 9q-1 10-9 10t-9-10q-4-4-5-9q-1-10 14-10z", colour),
  wash(`M-5-15l5-13l5 13zM9-11l11-10l-1 14zM-9-11l-11-10l1 14z`, colour),
  wash(oval(0, -12, 5.5, 6.5) + oval(13.5, -7.5, 5.5) + oval(-13.5, -7.5, 5.5), colour),
];

export const SWORDS = [1, -1].flatMap((side) => [
  ...rod(`M${-12 * side} 12L${-21 * side} 21`, "#94602f", 4),
  solid(
    `M${-15 * side} 9L${14 * side}-21L${24 * side}-24L${21 * side}-14L${-9 * side} 15z`,
    "#f4f8fa",
    2,
  ),
  ...rod(`M${-19 * side} 5L${-5 * side} 19`, GOLD, 3),
]);

/** In a square of 100. */
export const BOOK = [
  solid(box(29, 24, 43, 52, 4), PAPER),
  solid(box(26, 19, 44, 51, 4), "#9c3326"),
  wash(box(27, 20, 7, 49), SHADE),
  line(box(37, 25, 27, 39, 2), GOLD),
  line("M50 37v-11M46 42l-6-6M54 42l6-6M45 46h-6M55 46h6M46 50l-5 7M54 50l5 7", GOLD),
  wash(oval(50, 46, 5, 7), GOLD),
  solid(box(66, 39, 8, 11, 2), GOLD, 2),
];
