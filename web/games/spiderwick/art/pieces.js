// What comes in the box beside the figures, as SVG text: tokens, cages, the die, card backs.

import { BOOK, footprint, leaf } from "./emblems.js";
import {
  box,
  GOLD,
  INK,
  line,
  oval,
  PAPER,
  repeat,
  rod,
  SHINE,
  solid,
  toSvg,
  WOOD,
  wash,
} from "./ink.js";

/** @typedef {import("./ink.js").Drawing} Drawing */

// Numerals are strokes: an SVG picture cannot use the page's fonts.
const NUMERALS = [
  "m-5-5l6-5v20",
  "m-6-5c1-8 14-6 11 2l-11 13h13",
  "m-6-8c10-7 16 6 4 7c14 0 8 16-4 9",
  "m3 10v-20l-10 14h14",
  "m5-10h-9l-1 8c15-4 14 17-1 11",
  "m4-10c-12 1-14 20-4 20c9 0 8-15-5-9",
];

/** @type {(number: number) => Drawing} */
const badge = (number) => [
  solid(oval(77, 77, 20), "#fffdf5", 3),
  line(`M77 77${NUMERALS[number - 1]}`, INK, 4.5),
];

/** @type {(colour: string) => Drawing} */
const disc = (colour) => [
  solid(oval(50, 52, 45), "#7a4d1c", 3),
  solid(oval(50, 48, 45), GOLD, 3),
  solid(oval(50, 48, 38), colour, 2),
];

const DUMBWAITER = [
  line("M47 14v16", INK, 3),
  solid(oval(47, 20, 6), "#a7b4bd"),
  solid(box(26, 29, 42, 42, 3), WOOD),
  solid(box(32, 35, 30, 30), "#4a2e1c", 2),
  solid("M36 61q0-14 11-14t11 14z", "#eef2f4", 2),
  solid(oval(47, 45, 2.5), GOLD, 1.5),
];

const KEY = [
  ...rod(`${oval(60, 33, 11)}M52 42L27 67M28 66l8 8M36 58l7 7`, GOLD, 6),
  line("M53 30q2-5 7-6", "#fff6cf"),
];

const CHEST = [
  solid(box(22, 44, 54, 25, 2), WOOD),
  solid("M22 45q-1-20 14-20h26q15 0 14 20z", "#b97a3a"),
  solid(box(30, 25, 6, 44) + box(62, 25, 6, 44), GOLD, 2),
  solid(box(43, 39, 12, 15, 3), GOLD, 2),
  line("M49 45v4", INK, 3),
];

const BARS = [
  line(oval(48, 10, 6), INK, 3.5),
  wash("M18 84V48q0-32 30-32t30 32v36z", "#f3dfae"),
  ...rod(
    "M18 84V48q0-32 30-32t30 32v36M33 84V48q0-28 15-32q15 4 15 32v36M48 16v68M18 48h60",
    "#8494a0",
    2.5,
  ),
  solid(box(12, 80, 72, 11, 4), WOOD),
];

const QUESTION_MARK = "M38 38c0-17 25-17 25-1c0 9-13 9-13 19M50 69h.1";

export const TOKEN_BACK = toSvg([
  ...disc("#553a78"),
  line(oval(50, 48, 32), SHINE, 1.5),
  line(QUESTION_MARK, GOLD, 8),
]);

/** By number: 1 dumbwaiter, 2 key, 3 chest, 4 guide. @type {Record<number, string>} */
export const TOKEN_FACES = {
  1: toSvg([...disc("#bfe0ee"), ...DUMBWAITER, ...badge(1)]),
  2: toSvg([...disc("#3f7d58"), ...KEY, ...badge(2)]),
  3: toSvg([...disc("#f6cdbd"), ...CHEST, ...badge(3)]),
  4: toSvg([...disc("#fff0b0"), ...BOOK, ...badge(4)]),
};

export const GUIDE = toSvg(
  [...BOOK.map(({ path }) => line(path, PAPER, 7)), ...BOOK],
  17,
  15,
  65,
  65,
);

export const CAGE = toSvg(BARS);
export const CAGE_FOUR = toSvg([...BARS, ...badge(4)]);

/** @type {(picture: (number: number) => string) => Record<number, string>} */
const oneToSix = (picture) => Object.fromEntries([1, 2, 3, 4, 5, 6].map((n) => [n, picture(n)]));

// Places in a grid of three by three.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @type {(place: number, radius: number) => string} */
const pip = (place, radius) => oval(28 + 22 * (place % 3), 24 + 22 * Math.floor(place / 3), radius);

const BLANK_DIE = [
  solid(box(6, 10, 88, 86, 20), "#d9bf8c", 3),
  solid(box(6, 4, 88, 85, 20), "#fffaea", 3),
];

/** Still to be rolled. */
export const DIE = toSvg([
  ...BLANK_DIE,
  ...[0, 8, 2, 6].map((place) => wash(pip(place, 4.5), INK)),
  line(QUESTION_MARK, "#c2410c", 9),
]);

/** By number, 1 to 6. */
export const DIE_FACES = oneToSix((number) =>
  toSvg([...BLANK_DIE, ...PIPS[number - 1].map((place) => wash(pip(place, 8.5), INK))]),
);

/** @type {(colour: string, emblem: Drawing) => string} */
const cardBack = (colour, emblem) =>
  toSvg(
    [
      solid(box(-48, -68, 96, 136, 9), PAPER),
      wash(box(-43, -63, 86, 126, 6), colour),
      line(
        repeat(63, (i) => `M${(i % 7) * 11 - 33} ${Math.floor(i / 7) * 13 - 52}h.1`),
        SHINE,
      ),
      line(box(-38, -58, 76, 116, 4), GOLD, 1.5),
      ...[-1, 1].map((up) =>
        line(
          `M0 ${32 * up}c0 ${26 * up} 28 ${20 * up} 22 ${8 * up}q-5 ${-5 * up}-9 ${2 * up}M0 ${32 * up}c0 ${26 * up}-28 ${20 * up}-22 ${8 * up}q5 ${-5 * up} 9 ${2 * up}`,
          GOLD,
        ),
      ),
      solid(oval(0, 0, 34), GOLD, 2),
      wash(oval(0, 0, 30), PAPER),
      ...emblem,
    ],
    -50,
    -70,
    100,
    140,
  );

/** Five wide by seven high. */
export const CARD_BACKS = {
  blue: cardBack("#27549c", leaf("#ee8a22")),
  green: cardBack("#2b6b38", footprint("#2b6b38")),
};
