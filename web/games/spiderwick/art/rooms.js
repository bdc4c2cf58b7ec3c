// Each room's colours and furniture. Furniture stands against the back wall, so that every square
// stays clear; its origin is the left end of that wall's foot.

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
import { pane } from "./landmarks.js";

/** @typedef {import("./ink.js").Drawing} Drawing */
/** @typedef {{ wall: string, floor: [string, string], pattern: string, furniture: Drawing }} Room */

const DARK_WOOD = "#5e3a20";
const NIGHT = "#4a5f9e";
const SPINES = ["#b5402f", "#e0ac3c", "#3d6fa8", "#e9dcb8", "#4f8a5a"];

/** @type {(x: number) => Drawing} */
const bookcase = (x) => [
  solid(box(x, -84, 80, 90), DARK_WOOD),
  ...[0, 1, 2].flatMap((shelf) => [
    ...[0, 1, 2, 3, 4, 5, 6].map((book) => {
      const height = 16 + ((book * 5 + shelf * 3 + x) % 7);
      return solid(
        box(x + 5 + 10 * book, -57 + 28 * shelf - height, 10, height),
        SPINES[(book * 2 + shelf + x) % 5],
        1.2,
      );
    }),
    solid(box(x, -57 + 28 * shelf, 80, 4), WOOD, 1.5),
  ]),
];

const ATTIC = [
  ...rod("M8-30l62-58M392-30l-62-58", DARK_WOOD, 8),
  solid(oval(200, -50, 31), WOOD),
  solid(oval(200, -50, 25), NIGHT),
  wash("M208-68a13 13 0 1 0 8 22a14 14 0 0 1-8-22z", "#fff6c8"),
  line("M175-50h50M200-75v50"),
  solid(box(28, -34, 50, 40) + box(78, -20, 32, 26), "#d2a462"),
  line("M28-34L78 6M78-34L28 6M88-20v10h12v-10"),
  ...rod("M138 4v-24M126 5h24", DARK_WOOD, 3),
  solid("M122-66h32l-8 22l12 26h-40l12-26z", "#d98f9b"),
  solid(oval(138, -71, 5), WOOD),
  ...rod("M252-2q38 16 76 0M272-24l-8 25M306-24l8 25", "#b5402f", 4),
  line("M268-32q-12 0-12 16", DARK_WOOD, 5),
  solid("M266-28q0-10 14-10h18l8-24l5 4l17 14l-5 7l-10-4l-3 22h-38z", PAPER),
  solid("M282-38h14v11h-14z", "#3d6fa8", 2),
  line("M303-58l-7 16M314-50h.1", DARK_WOOD, 4),
  solid(`${box(340, -22, 46, 28)}M340-22q0-14 12-14h22q12 0 12 14z`, "#4f7a6a"),
  solid(box(359, -26, 8, 11), GOLD, 1.5),
  line(
    "M290-92l-46 12M290-92l-26 26M290-92l-2 26M256-92q5 5 3 8q10 2 13 10q8-3 17 1M272-92q6 9 17 9",
    "#ffffffaa",
    1.2,
  ),
];

const BEDROOM = [
  solid(box(24, -80, 72, 86, 4), WOOD),
  line(`${arch(43, -4, 24, 66)}${arch(77, -4, 24, 66)}`),
  line("M57-36h.1M63-36h.1", GOLD, 5),
  ...pane(160, -24, 46, 58, NIGHT),
  solid("M128-84h24q0 30-16 42l4 24h-12zM192-84h-24q0 30 16 42l-4 24h12z", "#e98f8f", 2),
  solid(box(228, -34, 150, 30, 5), PAPER),
  solid(oval(252, -39, 18, 9), "#fff"),
  solid("M274-42h92q12 0 12 14V-2H274z", "#d9574a"),
  line("M300-41v38M326-41v38M352-41v38M276-22h100", "#ffd9b0"),
  solid(arch(226, 6, 12, 72) + arch(380, 6, 12, 54), WOOD),
  solid(box(290, -84, 40, 28), GOLD),
  wash(box(294, -80, 32, 20), "#cfe8e4"),
  wash("M294-60l10-13l7 7l5-4l10 10z", "#4f8a5a"),
  solid(box(398, -26, 36, 32), WOOD),
  line("M416-27v-16M413-12h6", GOLD, 4),
  solid("M401-42l7-22h16l7 22z", LAMPLIGHT),
  solid(oval(453, -36, 5) + oval(473, -36, 5) + oval(463, -8, 13), "#c98f4c", 2),
  solid(oval(463, -27, 12) + oval(451, 2, 6) + oval(475, 2, 6), "#c98f4c", 2),
  line("M459-29h.1M467-29h.1M463-24h.1", INK, 3),
];

const KITCHEN = [
  solid(box(26, -90, 14, 52), "#59616b"),
  solid(box(18, -38, 78, 44, 4), "#434a54"),
  solid(box(28, -26, 34, 22, 4), "#f0802a", 2),
  line("M37-25v20M45-25v20M53-25v20"),
  line("M74-24h12M74-12h12", GOLD, 4),
  solid("M54-58h34v12q0 8-8 8H62q-8 0-8-8z", "#d17a3c"),
  line("M64-64q-5-6 0-10t0-10M78-64q-5-6 0-10t0-10", "#fff", 3),
  solid(box(208, -84, 76, 90), "#5b93b0"),
  wash(box(214, -78, 64, 44), "#35607a"),
  solid(
    repeat(3, (i) => oval(225 + 21 * i, -67, 9)),
    "#fff",
    1.5,
  ),
  solid(box(218, -50, 13, 15, 3) + box(260, -50, 13, 15, 3), "#d9574a", 1.5),
  solid(box(238, -50, 15, 15, 3), GOLD, 1.5),
  line(`M208-56h76M208-33h76${box(215, -26, 28, 25)}${box(249, -26, 28, 25)}`),
];

const PARLOUR = [
  solid(box(18, -52, 76, 58), "#c9c0b0"),
  solid(arch(56, 6, 46, 46), "#2c1a14"),
  wash("M42 4q-6-14 6-24q2 6 5 5q0-10 7-15q0 12 9 20q4 8 0 14z", "#f0802a"),
  wash("M50 4q-2-10 7-17q9 10 5 17z", LAMPLIGHT),
  solid(box(13, -58, 86, 8), WOOD),
  solid(arch(56, -58, 26, 27), WOOD),
  solid(oval(56, -72, 9), PAPER, 1.5),
  line("M56-78v6h5", INK, 1.5),
  line("M28-60v-13M84-60v-13", PAPER, 4),
  wash(oval(28, -79, 2.5, 4) + oval(84, -79, 2.5, 4), LAMPLIGHT),
  line("M222 0v7M272 0v7", INK, 5),
  solid(arch(247, -10, 56, 64), "#3f7d68"),
  solid(box(218, -22, 58, 22, 4), "#55997f"),
  solid(box(209, -36, 14, 36, 6) + box(271, -36, 14, 36, 6), "#3f7d68"),
  solid("M231-22q-4-18 12-17l2-13l6 5h5l6-5q8 28-6 30z", "#f0a24a", 2),
  line("M248-39h3M256-39h3", INK, 1.5),
  line("M232-64q6-5 14-5", SHINE, 3),
];

const PLANKS = "M-46-17h92M-46 17h92M-12-46v29M18-17v34M-22 17v29";

/** `pattern` is drawn on each square, about its middle. @type {Record<string, Room>} */
export const ROOMS = {
  attic: { wall: "#9a7550", floor: ["#e0bd88", "#d3ab72"], pattern: PLANKS, furniture: ATTIC },
  bedroom: {
    wall: "#7f9fce",
    floor: ["#cfdff2", "#b7cdea"],
    pattern: "M3-14a14 14 0 1 0 10 20A13 13 0 0 1 3-14M-30-30h.5M30-30h.5M-30 30h.5M30 30h.5",
    furniture: BEDROOM,
  },
  kitchen: {
    wall: "#e8bb55",
    floor: ["#fcf3d6", "#f3dc96"],
    pattern: "M0-46L46 0L0 46L-46 0z",
    furniture: KITCHEN,
  },
  parlour: {
    wall: "#b5565a",
    floor: ["#f3cbc0", "#e9b1a6"],
    pattern: `${oval(0, -12, 7)}${oval(12, 0, 7)}${oval(0, 12, 7)}${oval(-12, 0, 7)}${box(-36, -36, 72, 72, 12)}`,
    furniture: PARLOUR,
  },
  library: {
    wall: "#3f7058",
    floor: ["#c9dfb4", "#b0cf9c"],
    pattern: "M-46-10L0-36l46 26M-46 14L0-12l46 26M-46 38L0 12l46 26",
    furniture: [
      ...bookcase(16),
      ...bookcase(205),
      wash(box(16, 6, 80, 3) + box(205, 6, 80, 3), SHADE),
    ],
  },
};
