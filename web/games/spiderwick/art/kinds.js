// The kinds of combat card. Each has a colour and a shape, so that either is enough. SVG text.

import { box, oval, solid, toPaths, toSvg } from "./ink.js";

/** @typedef {import("./ink.js").Drawing} Drawing */

/** Each shape is centred on the origin. @type {Record<string, { shape: string, colour: string, tint: string }>} */
const KINDS = {
  throw: { shape: oval(0, 0, 19), colour: "#e0352b", tint: "#ffd3cb" },
  hit: { shape: "M0-22L23 18h-46z", colour: "#7b3fd0", tint: "#e0d0fb" },
  charm: {
    shape: "M0-23l7 15l17 2L11 5l4 17L0 14l-15 8l4-17l-13-11l17-2z",
    colour: "#ffc91f",
    tint: "#fff3b5",
  },
};

/** @param {string} kind */
const sign = (kind) => [solid(KINDS[kind].shape, KINDS[kind].colour, 3)];

export const KIND_SIGNS = Object.fromEntries(
  Object.keys(KINDS).map((kind) => [kind, toSvg(sign(kind), -26, -26, 52, 52)]),
);

/** A card's drawing, in the frame and under the sign of its kind. @param {Drawing} drawing @param {string} kind */
export function framed(drawing, kind) {
  const { colour, tint } = KINDS[kind];
  const card = [solid(box(2, 2, 96, 96, 14), colour), solid(box(8, 8, 84, 84, 9), tint, 0)];
  return toSvg(card).replace(
    "</svg>",
    `<g transform="translate(18 18) scale(.74)">${toPaths(drawing)}</g>` +
      `<g transform="translate(24 24) scale(.85)">${toPaths(sign(kind))}</g></svg>`,
  );
}
