// A large picture, made of many drawings. One that comes again is written only once.

import { box, oval, toPaths } from "./ink.js";

/** @import { Bounds } from "../geometry.js" */
/** @import { Drawing } from "./ink.js" */

/** Colours as #rrggbb or #rrggbbaa, each at its share of the way. @typedef {[number, string][]} Stops */

/** @param {string} svg */
const rounded = (svg) => svg.replace(/\d+\.\d{3,}/g, (number) => Number(number).toFixed(2));

/** @param {Stops} stops */
const toStops = (stops) =>
  stops.map(([offset, colour]) => `<stop offset="${offset}" stop-color="${colour}"/>`).join("");

export class Sheet {
  /** Each definition's id, by its text. @type {Map<string, string>} */
  #definitions = new Map();
  /** @type {string[]} */
  #layers = [];

  /** @param {Bounds} bounds */
  constructor(bounds) {
    this.bounds = bounds;
  }

  /** Paints a drawing with its origin at (x, y). @param {Drawing} drawing */
  paint(drawing, x = 0, y = 0, scale = 1, angle = 0) {
    const turn = angle ? `rotate(${(angle * 180) / Math.PI})` : "";
    const place = `translate(${x} ${y})${turn}${scale === 1 ? "" : `scale(${scale})`}`;
    this.#layers.push(`<use href="#${this.#define(toPaths(drawing))}" transform="${place}"/>`);
  }

  /** A pool of light. @param {number} x @param {number} y @param {number} radius @param {string} colour As #rrggbb. */
  glow(x, y, radius, colour) {
    const stops = toStops([
      [0, `${colour}88`],
      [1, `${colour}00`],
    ]);
    this.#fill(oval(x, y, radius), `<radialGradient >${stops}</radialGradient>`);
  }

  /** Covers the sheet, from one colour at the height `top` to another at `bottom`. @param {number} top @param {string} from @param {number} bottom @param {string} to */
  fade(top, from, bottom, to) {
    const stops = toStops([
      [0, from],
      [1, to],
    ]);
    this.#cover("linearGradient", `x2="0" y1="${top}" y2="${bottom}"`, stops);
  }

  /** Covers the sheet, from its middle to its corners. @param {Stops} stops */
  tint(stops) {
    const { x, y, width, height } = this.bounds;
    const circle = `cx="${x + width / 2}" cy="${y + height / 2}" r="${Math.hypot(width, height) / 2}"`;
    this.#cover("radialGradient", circle, toStops(stops));
  }

  toSvg() {
    const { x, y, width, height } = this.bounds;
    const size = `viewBox="${x} ${y} ${width} ${height}" width="${width}" height="${height}"`;
    const definitions = [...this.#definitions].map(([svg, id]) => svg.replace(" ", ` id="${id}" `));
    return rounded(
      `<svg xmlns="http://www.w3.org/2000/svg" ${size}><defs>${definitions.join("")}</defs>${this.#layers.join("")}</svg>`,
    );
  }

  /** @param {string} svg */
  #define(svg) {
    const id = this.#definitions.get(svg) ?? `d${this.#definitions.size}`;
    this.#definitions.set(svg, id);
    return id;
  }

  /** @param {string} path @param {string} gradient */
  #fill(path, gradient) {
    this.#layers.push(`<path d="${path}" fill="url(#${this.#define(gradient)})"/>`);
  }

  /** @param {string} tag @param {string} place @param {string} stops */
  #cover(tag, place, stops) {
    const { x, y, width, height } = this.bounds;
    const gradient = `<${tag} gradientUnits="userSpaceOnUse" ${place}>${stops}</${tag}>`;
    this.#fill(box(x, y, width, height), gradient);
  }
}
