import { CREATURES } from "./creatures.js";
import { CURIOS } from "./curios.js";
import { toSvg } from "./ink.js";

/** Card id to square SVG text, for a pale background. @type {Record<string, string>} */
export const CARD_PICTURES = Object.fromEntries(
  Object.entries({ ...CURIOS, ...CREATURES }).map(([id, drawing]) => [id, toSvg(drawing)]),
);
