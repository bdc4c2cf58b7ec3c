// What the board and its themes paint with.

/** @import { Pen } from "../canvas/surface.js" */
/** @import { Rectangle, Theme } from "./types.js" */

/** @param {Pen} pen @param {Rectangle} box @param {number} radius @param {number} [inset] */
export function outline(pen, { x, y, width, height }, radius, inset = 0) {
  pen.beginPath();
  pen.roundRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset, Math.max(radius, 0));
}

/** @param {Pen} pen @param {number} depth @param {() => void} paint */
export function withShadow(pen, depth, paint) {
  pen.save();
  pen.shadowColor = "#0009";
  pen.shadowBlur = depth * 2 * devicePixelRatio;
  pen.shadowOffsetY = depth * 0.7 * devicePixelRatio;
  paint();
  pen.restore();
}

/** A rounded slab that lies on the table. @param {Pen} pen @param {Rectangle} box @param {string} colour @param {number} radius @param {number} depth */
export function paintSlab(pen, box, colour, radius, depth) {
  outline(pen, box, radius);
  pen.fillStyle = colour;
  withShadow(pen, depth, () => pen.fill());
}

/** For a game that has no theme of its own. @type {Theme} */
export const PLAIN_THEME = {
  paintTable(pen, { width, height, unit, areas }) {
    pen.fillStyle = "#5a3520";
    pen.fillRect(0, 0, width, height);
    for (const area of areas) {
      const colour = area.zone.kind === "pile" ? "#dcc7a0" : "#1f5a44";
      paintSlab(pen, area, colour, unit * 0.1, unit * 0.05);
    }
  },
};
