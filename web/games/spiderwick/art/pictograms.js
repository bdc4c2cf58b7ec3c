// Signs for what a square, a button or a card does, so that a child need not read. SVG text.

import { footprint, SWORDS } from "./emblems.js";
import {
  arch,
  box,
  GOLD,
  INK,
  LAMPLIGHT,
  line,
  oval,
  PAPER,
  rod,
  solid,
  toSvg,
  WOOD,
  wash,
} from "./ink.js";

/** @typedef {import("./ink.js").Drawing} Drawing */

const GO = "#7cc242";
const STOP = "#e0452f";

/** @type {(way: 1 | -1, colour: string) => Drawing} */
const arrow = (way, colour) => [
  solid(`M${-25 * way}-9H0v-14L${27 * way} 0L0 23V9H${-25 * way}z`, colour, 3),
];

/** One upright sword, since two small crossed ones look like a button that closes. @type {(x: number) => Drawing} */
const swordCard = (x) => [
  solid(box(x - 19, -26, 38, 52, 5), "#4a6cb8"),
  ...rod(`M${x} 10v9`, WOOD, 4),
  solid(`M${x - 5} 8v-21l5-9l5 9v21z`, "#f4f8fa", 2),
  ...rod(`M${x - 10} 9h20`, GOLD, 4),
];

/** @type {(sign: string, colour: string) => Drawing} */
const combatCard = (sign, colour) => [
  ...swordCard(-7),
  solid(oval(14, 13, 14), colour),
  line(sign, "#fff", 5),
];

/** Each is centred on the origin, and about 56 across. @type {Record<string, Drawing>} */
const DRAWINGS = {
  forward: arrow(1, GO),
  back: arrow(-1, "#f2a04a"),
  push: [...arrow(-1, STOP), line("M17-22l7-5M17 22l7 5", STOP, 4)],
  rally: [-16, 0, 16].map((x) => solid(`M${x - 11}-20h9l14 20l-14 20h-9l12-20z`, GO)),
  swords: [solid(oval(0, 0, 28), "#34508c"), ...SWORDS],
  crossing: [...rod("M-21 21L21-21", "#a6dc62", 11), ...rod("M-21-21L21 21", "#f7992b", 11)],
  take: combatCard("M7 13h14M14 6v14", "#3f8f3a"),
  disarm: combatCard("M7 13h14", STOP),
  look: [
    ...rod("M8 8l15 15", WOOD, 7),
    solid(oval(-6, -6, 20), GOLD),
    solid(oval(-6, -6, 15), "#e3f3f7", 2),
    line("M-15-7q1-7 8-8", "#fff", 3.5),
  ],
  door: [
    solid(arch(0, 25, 40, 52), LAMPLIGHT),
    solid("M-20 25V-8q2-12 16-15v51z", "#8c3526"),
    wash(oval(-9, 5, 2.5), GOLD),
  ],
  stay: [
    solid(
      "M-12 26L-25 4q4-7 12 3v-24q4-6 7 0v-6q4-6 8 0v3q4-6 7 0v6q4-6 8 0v26q0 10-6 14z",
      "#f8cda2",
    ),
    line("M-6-17V0M2-20V0M9-14V1"),
  ],
  win: [solid("M0-27l8 18l20 2L13 6l4 20L0 16l-17 10l4-20l-15-13l20-2z", GOLD, 3)],
  camp: [
    solid("M0-24L28 23h-56z", STOP, 3),
    solid("M0-2l11 25h-22z", INK),
    line("M-5-29L0-22l5-7", INK, 3),
  ],
  ambush: [solid(oval(0, 0, 28), STOP), ...footprint("#ffe2d2")],
  yield: [
    ...rod("M-17 26v-51", WOOD, 3),
    solid("M-15-22q10-5 20 0t20 0v26q-10 5-20 0t-20 0z", "#fff"),
  ],
  steps: [
    solid("M-19 4q-6-26 7-26t7 26zM5 14q-6-26 7-26t7 26z", PAPER),
    solid("M-18 9h12q0 10-6 10t-6-10zM6 19h12q0 9-6 9t-6-9z", PAPER),
  ],
  card: swordCard(0),
  kitchen: [
    line("M-21 0h-7M21 0h7", INK, 5),
    solid("M-22-6h44v20q0 10-10 10h-24q-10 0-10-10z", "#d07a3a"),
    solid(`M-24-6q24-20 48 0z${oval(0, -19, 4.5)}`, "#c3ced6"),
  ],
  library: [
    solid(box(-25, -18, 14, 42, 2), STOP),
    solid(box(-11, -25, 14, 49, 2), "#3f7d58"),
    solid("M2-14l12-4l13 38l-12 4z", "#2f6fd0"),
    line("M-22-9h8M-8-15h8M-22 15h8M-8 15h8", GOLD, 3),
  ],
  parlour: [
    solid(box(-17, -23, 34, 36, 10), "#c2456a"),
    solid(box(-27, -6, 12, 27, 5) + box(15, -6, 12, 27, 5) + box(-15, 6, 30, 15, 2), "#d9668a"),
    line("M-18 22v5M18 22v5", INK, 4),
  ],
  bedroom: [
    solid(box(-22, -9, 17, 12, 5), "#fff"),
    solid(box(-22, 1, 46, 14, 2) + box(-6, -5, 30, 20, 4), "#5b9be0"),
    ...rod("M-25-18v40M25-4v26", WOOD, 3),
  ],
  attic: [
    solid("M0-24L29 20h-58z", "#a5563c"),
    solid(oval(0, 4, 10), LAMPLIGHT),
    line("M0-6v20M-10 4h20"),
  ],
};

/** @type {Record<string, string>} */
export const PICTOGRAMS = Object.fromEntries(
  Object.entries(DRAWINGS).map(([name, drawing]) => [name, toSvg(drawing, -31, -31, 62, 62)]),
);
