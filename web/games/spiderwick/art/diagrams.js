// Pictures for the pages of rules: single squares, and a walk in the house.

import { FIGURES } from "./figures.js";
import { box, GOLD, line, oval, solid, toSvg, wash } from "./ink.js";
import { TOKEN_BACK } from "./pieces.js";
import { swordsTile, TILES } from "./tiles.js";

const RED = "#a5402c";

/** @param {import("./ink.js").Drawing} drawing */
const square = (drawing) => toSvg(drawing, -54, -54, 108, 108);

/** @param {string} svg */
const pointingRight = (svg) => svg.replace("<g ", '<g transform="rotate(90)" ');

/** @type {(svg: string, x: number, y: number, side: number) => string} */
const inset = (svg, x, y, side) =>
  svg.replace(/width="\d+" height="\d+"/, `x="${x}" y="${y}" width="${side}" height="${side}"`);

const FLOOR = [0, 1, 2, 3, 4, 5].map((i) =>
  solid(box(2 + 32 * (i % 3), i < 3 ? 18 : 50, 32, 32), i % 2 ? "#e9b1a6" : "#f3cbc0", 1.2),
);

const STEPS = toSvg([
  ...FLOOR,
  line("M30 66h20V34h16M61 29l5 5l-5 5", RED, 2.5),
  wash(oval(50, 66, 4) + oval(50, 34, 4), RED),
]).replace("</svg>", `${inset(FIGURES.jared, 1, 47, 34)}${inset(TOKEN_BACK, 68, 20, 28)}</svg>`);

export const DIAGRAMS = {
  steps: STEPS,
  arrow: toSvg([solid("M14 40h38V22l36 28l-36 28V60H14z", GOLD, 4)]),
  swords: square(swordsTile("leaf", "print")),
  ...Object.fromEntries(
    Object.entries(TILES).flatMap(([trail, { plain, red, start, goal }]) => [
      [trail, pointingRight(square(plain))],
      [`red-${trail}`, square(red)],
      [`${trail}-start`, square(start)],
      [`${trail}-goal`, square(goal)],
    ]),
  ),
};
