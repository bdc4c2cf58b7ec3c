// What grows and lives outdoors. Each drawing stands on its origin.

import {
  INK,
  LAMPLIGHT,
  line,
  oval,
  PAPER,
  repeat,
  SHADE,
  SHINE,
  solid,
  WOOD,
  wash,
} from "./ink.js";

/** @typedef {import("./ink.js").Drawing} Drawing */

/** A leafy mass with a scalloped edge. @type {(x: number, y: number, rx: number, ry: number, lobes: number) => string} */
export function foliage(x, y, rx, ry, lobes) {
  const bulge = Math.round(((rx + ry) * 1.75) / lobes);
  const edge = repeat(lobes, (i) => {
    const angle =
      ((i + 1 + 0.2 * Math.sin((i + 1) * 5) * Number(i + 1 < lobes)) / lobes) * 2 * Math.PI;
    return `A${bulge} ${bulge} 0 0 1 ${Math.round(x + rx * Math.cos(angle))} ${Math.round(y + ry * Math.sin(angle))}`;
  });
  return `M${x + rx} ${y}${edge}z`;
}

/** @type {(dark: string, light: string) => Drawing} */
export const oak = (dark, light) => [
  wash(oval(4, 0, 40, 11), SHADE),
  solid("M-18 2q11-8 9-44h18q-2 36 10 44l-13-2l-6 5l-6-5z", "#6b4527"),
  line("M-2-6v-18M4-14v-14", SHADE),
  solid(foliage(0, -66, 42, 35, 10), dark),
  wash(foliage(-6, -74, 29, 21, 8), light),
  wash(foliage(-14, -82, 13, 8, 6), "#fff6b033"),
  line("M8-52q5 5 10 0q5 4 9-2M-26-50q5 5 10 1M2-76q4 4 8 0q4 3 7-1", "#24140a66"),
];

/** @type {(colour: string) => Drawing} */
export const pine = (colour) => [
  wash(oval(3, 0, 30, 8), SHADE),
  solid("M-6 2v-22h12V2z", "#6b4527"),
  ...[0, 1, 2].flatMap((tier) => {
    const [w, y] = [36 - 8 * tier, -16 - 26 * tier];
    return [
      solid(
        `M0 ${y - 48}Q-8 ${y - 18} ${-w} ${y}${`q${w / 4} 8 ${w / 2} 0`.repeat(4)}Q8 ${y - 18} 0 ${y - 48}z`,
        colour,
      ),
      wash(`M0 ${y - 42}Q-7 ${y - 16} ${8 - w} ${y - 2}L-3 ${y - 4}z`, "#e8ffb02a"),
    ];
  }),
];

/** @type {(colour: string) => Drawing} */
export const bush = (colour) => [
  solid(foliage(0, -13, 22, 13, 8), colour, 2),
  wash(foliage(-4, -17, 12, 6, 6), "#fff6b030"),
  wash(oval(-10, -10, 2.5) + oval(4, -19, 2.5) + oval(12, -9, 2.5), "#f0c2d8"),
];

/** @type {(colour: string) => Drawing} */
export const toadstool = (colour) => [
  wash(oval(1, 0, 12, 4), SHADE),
  solid("M-4-14h8l2 14q-6 3-12 0z", PAPER, 2),
  solid("M-15-13q1-16 15-16t15 16q-15 5-30 0z", colour, 2),
  wash(oval(-7, -18, 2.5) + oval(1, -23, 3) + oval(8, -17, 2), PAPER),
];

export const STONE = [
  wash(oval(2, 0, 23, 6), SHADE),
  solid("M-20 0l3-15l14-9l16 5l8 19q-20 5-41 0z", "#98a096", 2),
  wash("M4-12l9-6l7 17l-14 2z", SHADE),
  wash("M-16-15l13-8l11 4q-6 9-13 5q-6 5-11-1z", "#86ab4e"),
];

export const FERN = [
  line("M0 0q-4-18-20-20M0 0q-2-20 3-30M0 0q6-16 21-16", "#2c5230", 7),
  line("M0 0q-4-18-20-20M0 0q-2-20 3-30M0 0q6-16 21-16", "#9cc463", 3),
];

/** @type {(colour: string) => Drawing} */
export const flowers = (colour) => [
  line("M0 0l-9-13M0 0l1-21M0 0l10-11", "#2c5230"),
  wash(foliage(-9, -14, 4, 4, 5) + foliage(1, -22, 4, 4, 5) + foliage(10, -12, 4, 4, 5), colour),
  wash(oval(-9, -14, 2) + oval(1, -22, 2) + oval(10, -12, 2), "#e9a426"),
];

export const OWL = [
  solid("M-12-32l7 4h10l7-4q7 32-12 32t-12-32z", WOOD, 2),
  wash(oval(0, -8, 7, 6), "#e3c391"),
  solid(oval(-5.5, -20, 5.5) + oval(5.5, -20, 5.5), PAPER, 1.5),
  wash(`${oval(-5, -20, 2.4)}${oval(5, -20, 2.4)}M-2-16h4l-2 5z`, INK),
];

export const SPRITE = [
  solid("M0-20q-26-24-22-4q2 7 14 7q-12 12 8 3q20 9 8-3q12 0 14-7q4-20-22 4z", "#e2fbffcc", 1.5),
  line("M-2-8l-2 9M2-8l4 8", INK, 1.5),
  solid("M0-24l-8 17l5-2l3 3l3-3l5 2z", "#f08fb4", 1.5),
  solid(oval(0, -27, 5.5), "#f8cda2", 1.5),
  solid("M-7-28q2-9 9-12q0 6 5 12z", LAMPLIGHT, 1.5),
];

export const POND = [
  solid("M-66 4q-6-44 34-56q50-14 80 12q34 34 8 72q-26 30-76 22q-42-10-46-50z", "#7d8a5a"),
  wash("M-58 4q-4-38 29-48q46-13 72 10q30 30 7 62q-24 26-68 18q-36-9-40-42z", "#58a7b5"),
  line("M-38-14q8-5 16 0t16 0M8 30q7-5 14 0t14 0M14-26q6-4 12 0", SHINE, 3),
  solid(oval(-22, 20, 15, 8) + oval(20, 4, 22, 11), "#6fae4a", 2),
  solid(foliage(-22, 15, 6, 4, 6), "#f9c5dc", 1.5),
  solid(oval(14, -16, 5) + oval(26, -16, 5) + oval(20, -5, 13, 10), "#b5cf4a", 2),
  line("M14-17h.1M26-17h.1", INK, 4),
  line("M13-7q7 6 14 0M-50-18l-5-32M-44-22v-40M-38-26l6-26"),
  line("M-55-50l-1-9M-44-62v-9M-32-52l2-9", "#6b4527", 6),
];
