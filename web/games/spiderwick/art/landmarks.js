// The places where the trails begin and end. Each drawing stands on its origin.

import {
  arch,
  box,
  GOLD,
  INK,
  LAMPLIGHT,
  line,
  oval,
  PAPER,
  repeat,
  rod,
  SHADE,
  SHINE,
  solid,
  WOOD,
  wash,
} from "./ink.js";
import { foliage } from "./wildlife.js";

/** @typedef {import("./ink.js").Drawing} Drawing */

/** @type {(x: number, y: number, width: number, height: number, glass?: string) => Drawing} */
export const pane = (x, y, width, height, glass = LAMPLIGHT) => [
  solid(arch(x, y, width, height), glass),
  line(`M${x} ${y}v${-height}M${x - width / 2} ${y - height / 2}h${width}`),
  solid(box(x - width / 2 - 3, y, width + 6, 4), PAPER, 2),
];

export const MANOR = [
  wash(oval(10, 0, 125, 14), SHADE),
  solid(box(68, -158, 18, 50), "#a5563c"),
  solid(box(64, -164, 26, 8), "#c9c0b0"),
  solid(box(-92, -92, 200, 92), "#e6c893"),
  line(
    repeat(7, (i) => `M-91 ${-80 + 11 * i}h198`),
    SHADE,
    1.5,
  ),
  solid("M-104-88l26-54H94l26 54z", "#5d5680"),
  line(
    repeat(3, (row) => `M${-82 - 6 * row} ${-130 + 14 * row}${"q6 8 12 0".repeat(15 + row)}`),
    "#3e3859",
  ),
  solid(box(-30, -136, 60, 136), "#f3dcab"),
  solid("M-41-132Q-10-156 0-186q10 30 41 54z", "#5d5680"),
  ...pane(0, -88, 24, 34),
  ...[-62, 54, 86].flatMap((x) => pane(x, -30, 20, 40)),
  solid(arch(0, 0, 38, 60), LAMPLIGHT),
  solid("M-19 0v-44l13-8V6z", "#8c3526"),
  solid(foliage(-88, -12, 18, 13, 7) + foliage(104, -12, 20, 14, 7), "#4f8a3f", 2),
];

/** @type {(colour: string) => Drawing} */
export const tent = (colour) => [
  wash(oval(4, 0, 60, 9), SHADE),
  ...rod("M-12-96L6-66M12-96L-6-66", WOOD, 3),
  solid("M0-78Q-20-30-54 0H54Q20-30 0-78z", colour),
  wash("M0-78Q12-30 28 0h26Q20-30 0-78z", SHADE),
  solid("M0-48Q-6-18-20 0h40Q6-18 0-48z", "#24140a"),
  wash(oval(-5, -15, 3, 2) + oval(5, -15, 3, 2), LAMPLIGHT),
  solid("M-33-20l11 3l-3 11l-12-3z", "#c9a45a", 1.5),
  line("M14-40l9-4M19-31l9-5M24-23l9-5", INK, 1.5),
];

export const CAMPFIRE = [
  ...rod("M-20 2l40-9M20 2l-40-9", WOOD, 5),
  solid("M-13-6q-9-14 2-26q1 7 5 7q-2-14 9-23q-1 12 8 20q12 14 1 22q-12 5-25 0z", "#f0702a", 2),
  wash("M-6-6q-4-10 6-21q12 14 6 21z", LAMPLIGHT),
];

export const COTTAGE = [
  wash(oval(0, 0, 100, 12), SHADE),
  solid(box(44, -140, 17, 50), "#98a096"),
  solid("M-72 0l4-74H68L72 0z", "#f7e7c1"),
  line("M-26-70V0M26-70V0M-68-12h42M26-12h44", WOOD, 5),
  solid("M-90-58q8-62 50-68h76q46 6 54 68q-30 6-56-2Q0-92-34-60q-26 8-56 2z", "#dba644"),
  line(
    repeat(11, (i) => `M${-50 + 10 * i} ${-112 + 12 * (i % 2)}l${i - 5} 14`),
    "#a06e24",
  ),
  ...pane(-48, -22, 22, 30),
  ...pane(48, -22, 22, 30),
  solid(arch(0, 0, 36, 58), LAMPLIGHT),
  solid(foliage(74, -10, 17, 12, 7), "#4f8a3f", 2),
  wash(oval(68, -14, 3) + oval(80, -8, 3) + oval(79, -18, 3), "#f08fb4"),
];

export const LAIR = [
  wash(oval(0, 0, 118, 14), SHADE),
  ...rod(
    "M-84-70l-14-50l-12-12M-98-120l8-24M-93-102l-18-4M84-80l12-46l12-10M96-126l-8-22",
    "#3a2c3c",
    4,
  ),
  solid(
    "M-112 0l12-70l20-14l8-62l26 26l18-46l26-14l28 18l18 42l24-34l14 70l20 22L112 0z",
    "#5a5068",
    3,
  ),
  wash("M2-178l24 16l18 42l24-34l14 70l20 22L112 0H62L40-96z", SHADE),
  line("M-80-84l12 30l-14 26M-28-164l6 22M70-60l14 18M-72-144l6 36", SHINE),
  solid("M-42-132l30 14q-22 14-30-14zM42-132l-30 14q22 14 30-14z", "#ffb52e"),
  solid("M-58 0q-6-100 58-100T58 0z", "#1e1226", 3),
  wash(oval(0, -22, 44, 22), "#b8442a66"),
  solid(
    "M-48-68l11 16l5-35zM48-68L37-52l-5-35zM-24-94l8 16l8-21zM24-94l-8 16l-8-21z",
    "#d9d0c0",
    2,
  ),
  ...[-80, 80].flatMap((x) => [
    ...rod(`M${x} 6v-34`, WOOD, 3),
    solid(`M${x} -26q-17-8 0-30q17 22 0 30z`, GOLD, 2),
  ]),
];
