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

/** @param {import("./characters.js").Mood} mood @returns {Record<string, string>} */
const everyone = (mood) =>
  Object.fromEntries(
    Object.entries({ jared, mallory, simon, goblin1, goblin2, goblin3 }).map(([name, draw]) => [
      name,
      cutOut(draw(mood)),
    ]),
  );

/** Square pictures, by mood and figure. The feet are at 50% across and 87% down. */
export const FIGURES = { calm: everyone("calm"), glad: everyone("glad"), sad: everyone("sad") };

/** Who waits at each side's goal. @type {Record<string, string>} */
export const PATRONS = { children: cutOut(UNCLE), goblins: cutOut(MULGARATH) };
