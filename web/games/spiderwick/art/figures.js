// The characters as standing figures, in SVG text.

import {
  goblin1,
  goblin2,
  goblin3,
  jared,
  MULGARATH,
  mallory,
  simon,
  UNCLE,
} from "./characters.js";
import { line, PAPER, toSvg } from "./ink.js";

/** A pale edge lifts a figure off any background. @type {(drawing: import("./ink.js").Drawing) => string} */
const cutOut = (drawing) =>
  toSvg([...drawing.map((mark) => line(mark.path, PAPER, mark.width + 5)), ...drawing]);

/** Square pictures, such as "jared" and "jared-glad". The feet are at 50% across and 87% down. */
export const FIGURES = Object.fromEntries([
  ...Object.entries({ jared, mallory, simon, goblin1, goblin2, goblin3 }).flatMap(
    ([name, draw]) => [
      [name, cutOut(draw("calm"))],
      [`${name}-glad`, cutOut(draw("glad"))],
      [`${name}-sad`, cutOut(draw("sad"))],
    ],
  ),
  ["uncle", cutOut(UNCLE)],
  ["mulgarath", cutOut(MULGARATH)],
]);
