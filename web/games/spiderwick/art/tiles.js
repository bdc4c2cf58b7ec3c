// The squares of the two trails. Each kind has its own shape, and a plain one points forwards.

import board from "../../../generated/spiderwick/board.json" with { type: "json" };
import { centre } from "../geometry.js";
import { footprint, leaf, SWORDS } from "./emblems.js";
import { GOLD, INK, line, oval, PAPER, repeat, solid, wash } from "./ink.js";

/** @typedef {import("./ink.js").Drawing} Drawing */
/** @typedef {import("./sheet.js").Sheet} Sheet */
/** @typedef {"leaf" | "print"} Trail */

const COLOURS = { leaf: "#f7992b", print: "#a6dc62" };
const DARK_GREEN = "#1f5226";

/** @type {(points: number, outer: number, inner: number) => string} */
const star = (points, outer, inner) =>
  `${repeat(2 * points, (i) => {
    const [radius, angle] = [i % 2 ? inner : outer, (i * Math.PI) / points];
    return `${i ? "L" : "M"}${Math.round(radius * Math.sin(angle))} ${Math.round(-radius * Math.cos(angle))}`;
  })}z`;

/** @type {Record<Trail, Record<string, Drawing>>} */
export const TILES = {
  leaf: {
    plain: [
      solid(
        "M0-50Q8-40 19-34Q42-20 38 6Q33 37 0 37T-38 6Q-42-20-19-34Q-8-40 0-50z",
        COLOURS.leaf,
        3,
      ),
      wash("M0-46Q-8-38-18-32Q-39-19-36 6Q-31 35 0 35z", "#ffb952"),
      line(
        "M0 41V-32M0 24L24 4M0 24L-24 4M0 7l21-19M0 7l-21-19M0-10l11-12M0-10l-11-12",
        "#b4560f",
        2.5,
      ),
    ],
    red: [solid(star(11, 48, 37), "#d42a2a", 3), ...leaf("#ffe2d2")],
    start: [
      solid(oval(0, 0, 45), COLOURS.leaf, 3),
      solid(oval(0, 0, 36), PAPER, 2),
      ...leaf(COLOURS.leaf),
    ],
    goal: [
      solid(oval(0, 0, 50), GOLD, 3),
      solid(oval(0, 0, 42), COLOURS.leaf, 2),
      solid(star(5, 35, 16), PAPER),
    ],
  },
  print: {
    plain: [
      solid("M0-48L31-29q5 3 5 10v42q0 13-13 13h-46q-13 0-13-13v-42q0-7 5-10z", COLOURS.print, 3),
      line("M-30 20v-39q0-4 3-6L0-41", "#e2f8b4", 3),
      ...footprint(DARK_GREEN),
    ],
    red: [solid(star(11, 48, 37), "#d42a2a", 3), ...footprint("#ffe2d2")],
    start: [
      solid(oval(0, 0, 45), COLOURS.print, 3),
      solid(oval(0, 0, 36), PAPER, 2),
      ...footprint(DARK_GREEN),
    ],
    goal: [
      solid(oval(0, 0, 50), GOLD, 3),
      solid(oval(0, 0, 42), DARK_GREEN, 2),
      solid(star(5, 35, 16), COLOURS.print),
    ],
  },
};

/** The rim shows whose trail it is: half of each at a crossing. @type {(left: Trail, right: Trail) => Drawing} */
export const swordsTile = (left, right) => [
  solid("M-18-44h36l26 26v36L18 44h-36l-26-26v-36z", COLOURS[left], 3),
  wash("M0-42.5h17.5l25 25v35l-25 25H0z", COLOURS[right]),
  solid(oval(0, 0, 35), "#34508c", 2),
  ...SWORDS,
];

const CHEVRON = "M-9 4L0-4l9 8";

/** The angle that turns a drawing's top from one square to another. @type {(from: string, to: string) => number} */
function heading(from, to) {
  const [a, b] = [centre(from), centre(to)];
  return Math.atan2(b.x - a.x, a.y - b.y);
}

/** Both beaten paths, their squares, and an arrow on every step. @param {Sheet} sheet @param {Record<string, string>} marks */
export function drawTrails(sheet, marks) {
  const trails = /** @type {const} */ (["leaf", "print"]);
  const [leaves, prints] = trails.map(
    (trail) =>
      `M${board.trails[trail]
        .map((square) => centre(square))
        .map(({ x, y }) => `${x} ${y}`)
        .join("L")}`,
  );
  sheet.paint([
    line(leaves + prints, "#1c2a1438", 92),
    line(leaves + prints, INK, 63),
    line(prints, "#c3bb86", 58),
    line(leaves, "#b97b3e", 58),
  ]);
  for (const trail of trails) {
    const steps = board.trails[trail];
    steps.forEach((square, step) => {
      const kind = marks[square] ?? "plain";
      const { x, y } = centre(square);
      const next = steps[step + 1];
      const crossing = board.crossings.includes(square);
      const tile =
        kind === "swords"
          ? crossing
            ? swordsTile("leaf", "print")
            : swordsTile(trail, trail)
          : TILES[trail][kind];
      const angle = next && kind !== "swords" ? heading(square, next) : 0;
      sheet.paint([wash(tile[0].path, "#24140a70")], x + 1, y + 5, 1, angle);
      sheet.paint(tile, x, y, 1, angle);
    });
  }
  for (const steps of Object.values(board.trails)) {
    steps.slice(1).forEach((square, step) => {
      const [from, to] = [centre(steps[step]), centre(square)];
      const [x, y] = [from.x + 0.53 * (to.x - from.x), from.y + 0.53 * (to.y - from.y)];
      const arrow = [line(CHEVRON, INK, 8), line(CHEVRON, "#fffbe8", 4)];
      sheet.paint(arrow, x, y, 1, heading(steps[step], square));
    });
  }
}
