import { line } from "./ink.js";
import { scatter } from "./scatter.js";

/**
 * Warms and freckles a finished scene, like a plate in an old book.
 * @param {import("./sheet.js").Sheet} sheet
 */
export function age(sheet) {
  sheet.tint([
    [0, "#ffd98a1a"],
    [0.65, "#c98a3c12"],
    [1, "#3a1c0a30"],
  ]);
  /** @type {(seed: number) => string} */
  const fibres = (seed) =>
    scatter(sheet.bounds, 1400, seed)
      .map((at) => `M${at.x} ${at.y}l${Math.ceil(3 * at.luck)}-1`)
      .join("");
  sheet.paint([line(fibres(8), "#4a2a101c", 1.5), line(fibres(9), "#fff6d826", 1.5)]);
}
