// The scenery of the race.

import board from "../../../generated/spiderwick/board.json" with { type: "json" };
import { boundsOf, centre } from "../geometry.js";
import { MULGARATH, UNCLE } from "./characters.js";
import { box, INK, LAMPLIGHT, line, oval, repeat, SHINE, solid, WOOD, wash } from "./ink.js";
import { CAMPFIRE, COTTAGE, LAIR, MANOR, tent } from "./landmarks.js";
import { age } from "./patina.js";
import { scatter } from "./scatter.js";
import { Sheet } from "./sheet.js";
import { drawTrails } from "./tiles.js";
import { bush, FERN, flowers, OWL, oak, POND, pine, SPRITE, STONE, toadstool } from "./wildlife.js";

/** @typedef {import("../geometry.js").Point} Point */

const AREA = boundsOf("forest");
// Points down its middle: it winds between the trails and under the second crossing.
const STREAM = Array.from({ length: 66 }, (_, i) => {
  const y = 20 * i - 160;
  return {
    x: Math.round(
      785 +
        45 * Math.exp(-(((y - 400) / 110) ** 2)) -
        50 * Math.exp(-((y / 170) ** 2)) +
        7 * Math.sin(y / 45),
    ),
    y,
  };
});
const TREES = [
  oak("#2f6238", "#468044"),
  pine("#24553f"),
  oak("#3d6e33", "#5c9140"),
  pine("#2f6648"),
  oak("#6b7430", "#919a3c"),
];
const UNDERGROWTH = [
  FERN,
  bush("#3a6e3a"),
  flowers("#fff6e0"),
  STONE,
  toadstool("#c9784a"),
  FERN,
  flowers("#b9b4f5"),
  bush("#4d8040"),
];

/** Kept free of trees, as x, y and radius: the stream, the landmarks and the glades. */
const CLEARINGS = [
  ...STREAM.map(({ x, y }) => [x, y, 26]),
  [135, 130, 110],
  [215, 60, 30],
  [100, 970, 90],
  [95, 1050, 50],
  [1580, 130, 110],
  [1570, 900, 90],
  [1460, 920, 50],
  [1630, 825, 20],
  [590, 840, 75],
  [1000, 840, 75],
  [600, 290, 50],
  [990, 290, 45],
];

const OBSTACLES = [
  ...CLEARINGS,
  ...Object.values(board.trails)
    .flat()
    .map((square) => centre(square))
    .map(({ x, y }) => [x, y, 44]),
];

/** @type {(x: number, y: number, margin: number) => boolean} */
const blocked = (x, y, margin) =>
  OBSTACLES.some(
    (circle) => (x - circle[0]) ** 2 + (y - circle[1]) ** 2 < (circle[2] + margin) ** 2,
  );

/** @param {Sheet} sheet */
function drawGround(sheet) {
  sheet.paint([wash(box(AREA.x, AREA.y, AREA.width, AREA.height), "#4c7541")]);
  const patches = scatter(AREA, 130, 1);
  sheet.paint(
    patches.map(({ x, y, luck }, i) =>
      wash(oval(x, y, 40 + 90 * luck, 25 + 50 * luck), i % 2 ? "#a3bd5a1c" : "#14382c22"),
    ),
  );
  const water = `M${STREAM.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  const ripples = STREAM.filter((_, i) => i % 4 === 0).map(
    ({ x, y }) => `M${x} ${y - 12}q-5 6 0 12t0 12`,
  );
  const tufts = scatter(AREA, 420, 2).map(({ x, y }) => `M${x} ${y}l-4-7m7 7v-10m3 10l4-7`);
  sheet.paint([
    line(tufts.join(""), "#9cc46366", 1.5),
    line(water, INK, 47),
    line(water, "#7d8a5a", 43),
    line(water, "#4592a6", 33),
    line(water, "#6ab8c4", 17),
    line(ripples.join(""), "#ffffffaa"),
  ]);
  const { x, y } = centre(board.crossings[1]);
  const bridge = [
    solid(box(-72, -58, 144, 116, 6), WOOD),
    line(repeat(7, (i) => `M${18 * i - 54}-57v114`)),
    line("M-68-52H68M-68 52H68", SHINE, 3),
  ];
  sheet.paint(bridge, x, y);
}

/** Trees wherever there is room, then smaller plants in what is left. @param {Sheet} sheet */
function drawWoods(sheet) {
  /** @type {(Point & { drawing: import("./ink.js").Drawing, size: number })[]} */
  const plants = [];
  /** @type {(x: number, y: number, gap: number) => boolean} */
  const crowded = (x, y, gap) => plants.some((p) => (p.x - x) ** 2 + (p.y - y) ** 2 < gap ** 2);
  const overgrown = {
    x: AREA.x - 20,
    y: AREA.y + 20,
    width: AREA.width + 40,
    height: AREA.height + 70,
  };
  for (const { x, y, luck } of scatter(overgrown, 2600, 3)) {
    const size = 0.7 + 0.4 * luck;
    if (crowded(x, y, 54) || blocked(x, y - 58 * size, 24 * size) || blocked(x, y, 0)) continue;
    plants.push({ x, y, size, drawing: TREES[plants.length % TREES.length] });
  }
  for (const { x, y, luck } of scatter(AREA, 1600, 4)) {
    if (crowded(x, y, 42) || blocked(x, y - 12, 12)) continue;
    plants.push({
      x,
      y,
      size: 0.75 + 0.3 * luck,
      drawing: UNDERGROWTH[plants.length % UNDERGROWTH.length],
    });
  }
  plants.sort((a, b) => a.y - b.y);
  for (const { drawing, x, y, size } of plants) sheet.paint(drawing, x, y, size);
}

/** @param {Sheet} sheet */
function drawGlades(sheet) {
  sheet.paint(POND, 1000, 840);
  sheet.glow(590, 835, 110, "#e8ffb0");
  for (const step of [0, 1, 8, 2, 7, 3, 6, 4, 5]) {
    const angle = (step / 9) * 2 * Math.PI;
    sheet.paint(toadstool("#d9503a"), 590 + 58 * Math.sin(angle), 855 - 48 * Math.cos(angle), 0.95);
  }
  sheet.paint(SPRITE, 590, 862, 1.15);
  sheet.paint(oak("#a8552a", "#d1843a"), 598, 345, 1.35);
  sheet.paint(OWL, 612, 292);
  sheet.glow(990, 270, 80, "#c8f0ff");
  sheet.paint(STONE, 990, 325, 1.9);
  sheet.paint(SPRITE, 988, 275, 1.05, 0.2);
}

/** @param {Sheet} sheet */
function drawLandmarks(sheet) {
  sheet.glow(130, 170, 190, LAMPLIGHT);
  sheet.paint(MANOR, 130, 196);
  sheet.paint([wash(oval(115, 1010, 115, 72), "#7a6440")]);
  sheet.paint(tent("#9a7a4e"), 170, 968, 0.85);
  sheet.paint(tent("#7d6a9a"), 68, 985, 1.1);
  sheet.glow(85, 1040, 100, "#ffb03a");
  sheet.paint(CAMPFIRE, 85, 1062, 1.1);
  sheet.glow(1580, 150, 230, "#5a1f70");
  sheet.paint(LAIR, 1580, 218, 1.02);
  sheet.paint(MULGARATH, 1525, 122, 1.1);
  sheet.glow(1550, 930, 190, LAMPLIGHT);
  sheet.paint(COTTAGE, 1575, 966, 1.08);
  sheet.paint(UNCLE, 1385, 858, 1.15);
}

/** @param {Record<string, string>} marks The kind of each square that is not plain. */
export function forest(marks) {
  const sheet = new Sheet(AREA);
  drawGround(sheet);
  drawWoods(sheet);
  drawGlades(sheet);
  drawLandmarks(sheet);
  for (const { x, y } of scatter(AREA, 110, 5)) {
    if (blocked(x, y, 12)) continue;
    sheet.glow(x, y, 14, "#fff3a0");
    sheet.paint([wash(oval(x, y, 2.2), "#fffbd0")]);
  }
  age(sheet);
  drawTrails(sheet, marks);
  return sheet.toSvg();
}
