// A picture's colours, named as tools/likeness/colours.py names those of our own cards.

import { COLOUR_NAMES } from "../../../generated/focus/deck-limits.js";

/** @type {[number, string][]} */
const HUES = [
  [14, "red"],
  [36, "orange"],
  [66, "yellow"],
  [170, "green"],
  [245, "blue"],
  [310, "purple"],
];

const OPAQUE = 200;
const BACKGROUND = 0.6; // A colour that covers this much of the edge is the paper or the wall.
const SUBJECT = 0.02; // With less than this left, the background is all that there is.

/** What a child would call this colour. @param {number} red @param {number} green @param {number} blue */
export function colourName(red, green, blue) {
  const high = Math.max(red, green, blue);
  const span = high - Math.min(red, green, blue);
  const [value, saturation] = [high / 255, span / high];
  if (value < 0.3) return "black";
  if (saturation < 0.18) return value > 0.88 ? "white" : "grey";
  let sixths = 4 + (red - green) / span;
  if (high === red) sixths = (6 + (green - blue) / span) % 6;
  else if (high === green) sixths = 2 + (blue - red) / span;
  const name = HUES.find(([limit]) => sixths * 60 < limit)?.[1] ?? "red";
  if (["red", "orange"].includes(name) && saturation < 0.68 && value < 0.72) return "brown";
  if (name === "orange" && (saturation < 0.68 || value < 0.85)) return "tan";
  return name === "red" && saturation < 0.6 ? "pink" : name;
}

/** @param {string[]} names @param {string} name */
const shareOf = (names, name) => names.filter((other) => other === name).length / names.length;

/**
 * The percentage that each colour covers, leaving out what is see-through and a plain background.
 * @param {{ data: ArrayLike<number>, width: number, height: number }} pixels
 * @returns {Record<string, number>}
 */
export function measureColours({ data, width, height }) {
  const names = Array.from({ length: width * height }, (_, index) => {
    const [red, green, blue, alpha] = [0, 1, 2, 3].map((part) => data[index * 4 + part]);
    return alpha > OPAQUE ? colourName(red, green, blue) : "";
  });
  const edge = names.filter((_, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    return x === 0 || y === 0 || x === width - 1 || y === height - 1;
  });
  const background = COLOUR_NAMES.find((name) => shareOf(edge, name) >= BACKGROUND);
  const seen = names.filter(Boolean);
  const subject = seen.filter((name) => name !== background);
  const counted = subject.length > SUBJECT * seen.length ? subject : seen;
  const shares = COLOUR_NAMES.map((name) => [name, Math.floor(100 * shareOf(counted, name))]);
  return Object.fromEntries(shares.filter(([, share]) => share));
}
