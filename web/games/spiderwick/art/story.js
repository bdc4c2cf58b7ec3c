// The story in three pictures: the house, the guide, the goblins. Small enough for a slow line.

import { goblin1, goblin2, jared, MULGARATH, mallory, simon, UNCLE } from "./characters.js";
import { BOOK } from "./emblems.js";
import { arch, box, GOLD, LAMPLIGHT, line, oval, repeat, solid, toPaths, wash } from "./ink.js";

/** @typedef {[drawing: import("./ink.js").Drawing, x: number, y: number, scale: number]} Part */

/** @type {(sky: string, ground: string, parts: Part[]) => string} */
const picture = (sky, ground, parts) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 180" width="480" height="360">${toPaths(
    [
      wash(box(0, 0, 240, 180), sky),
      line("M20 18h.1M58 34h.1M96 10h.1M170 14h.1M226 44h.1M12 62h.1", "#fff6cf", 2.5),
      wash(
        `M0 180V130${repeat(8, (i) => `l15-${34 + (i % 3) * 12}l15 ${34 + (i % 3) * 12}`)}v50z`,
        "#1c3a30",
      ),
      solid("M-5 136q125-18 250 0v50H-5z", ground, 2),
    ],
  )}${parts
    .map(
      ([drawing, x, y, scale]) =>
        `<g transform="translate(${x} ${y})scale(${scale})">${toPaths(drawing)}</g>`,
    )
    .join("")}</svg>`;

const HOUSE = [
  solid(box(18, -108, 12, 30), "#8c5a48"),
  solid(box(-56, -66, 104, 66) + box(36, -88, 34, 88), "#dcc294"),
  solid("M-64-64l22-34h70l8 14v20zM30-86l23-38l23 38z", "#5a4668"),
  solid(repeat(3, (i) => arch(28 * i - 38, -40, 14, 20)) + arch(53, -52, 14, 22), LAMPLIGHT, 2),
  solid(arch(-38, -10, 14, 20) + arch(18, -10, 14, 20) + oval(-8, -81, 7), LAMPLIGHT, 2),
  solid(arch(-10, 0, 20, 32), "#8c3526"),
];

const GLOW = [wash(oval(49, 47, 46), "#ffe9a044"), wash(oval(49, 47, 36), "#ffe9a066"), ...BOOK];

const TRAIL = [
  line("M30 162q90 18 110-8t60-12", "#35231a", 20),
  line("M30 162q90 18 110-8t60-12", "#f7992b", 16),
  line("M124 158l9 2l-5 8M152 139l10 1l-5 8", "#fffbe8", 3),
];

export const STORY = [
  picture("#3d3a70", "#4c7541", [
    [[wash(oval(0, 0, 15), "#fff0b0")], 34, 32, 1],
    [HOUSE, 168, 132, 1],
    [simon("calm"), -6, 104, 0.72],
    [mallory("calm"), 42, 96, 0.76],
    [jared("calm"), 90, 102, 0.8],
  ]),
  picture("#b8705e", "#5c8645", [
    [TRAIL, 0, 0, 1],
    [UNCLE, 152, 52, 0.96],
    [GLOW, 68, 44, 1.05],
    [jared("glad"), 2, 66, 1.12],
    [[line("M0 0v10M-5 5h10M62 6v8M58 10h8", GOLD, 2.5)], 88, 38, 1],
  ]),
  picture("#6a4474", "#3c5a38", [
    [MULGARATH, 108, 4, 1.4],
    [goblin2("calm"), 148, 88, 0.92],
    [goblin1("glad"), 62, 78, 1.02],
    [GLOW, -2, 70, 0.85],
  ]),
];
