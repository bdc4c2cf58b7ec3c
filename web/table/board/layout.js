// Where everything lies on a table of a given size.

/** @import { Scene, Zone } from "../../generated/protocol.js" */
/** @import { Area, Layout, Rectangle } from "./types.js" */

// All in pitches: the distance from one piece to the next.
const RIM = 0.1;
const BETWEEN = 0.06;
const PILE = { across: 0.82, upright: 1.05, widest: 1.6, gap: 0.08 };
const TALLEST = 1.2;

// In pixels.
const SMALLEST_TARGET = 46;
const SMALLEST_PITCH = 54;
const LARGEST_PITCH = 230;
const READABLE = 44; // The width of a piece on a pile.
const NAMEPLATE = 54;
const PAD = 3;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** A row stands upright when it lies beside the grid. @param {Zone} zone @param {boolean} below */
function shapeOf({ kind, pieces, columns: asked }, below) {
  const count = Math.max(pieces.length, 1);
  const columns = kind === "row" && !below ? 1 : Math.max(asked ?? count, 1);
  return { columns, rows: Math.ceil(count / columns) };
}

/**
 * One way to lay the table out.
 * @param {{ width: number, height: number }} room @param {Zone[]} mats @param {number} piles
 * @param {boolean} upright Whether the piles stand beside the mats.
 * @param {boolean} below Whether each mat lies below the last.
 */
function measure({ width, height }, mats, piles, upright, below) {
  const shapes = mats.map((zone) => shapeOf(zone, below));
  /** @param {number[]} counts @param {boolean} isStacked */
  const span = (counts, isStacked) =>
    isStacked
      ? sum(counts.map((count) => count + 2 * RIM + BETWEEN)) - BETWEEN
      : Math.max(1, ...counts) + 2 * RIM;
  const ends = piles ? 2 : 0;
  const [columns, rows] = [shapes.map((each) => each.columns), shapes.map((each) => each.rows)];
  const across = span(columns, !below) + (upright ? ends * (PILE.upright + PILE.gap) : 0);
  const down = span(rows, below) + (upright ? 0 : ends * PILE.gap);
  const tall = down + (upright ? 0 : ends * PILE.across);
  const usual = Math.min(width / across, height / tall, LARGEST_PITCH);
  const pile = upright || !piles ? 0 : usual * PILE.across;
  // Where a share of the grid would be too small in one line, the piles get room for two.
  const share = (mats[0]?.pieces.length ?? 0) / piles;
  const isCramped = pile && (width - NAMEPLATE) / share < READABLE;
  const twoLines = Math.max(pile, 2 * READABLE + 2 * PAD);
  const beside = Math.min(width / across, (height - 2 * twoLines) / down);
  const hasTwoLines = isCramped && beside >= SMALLEST_PITCH;
  const [pitch, depth] = hasTwoLines ? [beside, twoLines] : [usual, pile];
  const rise = Math.min((height - 2 * depth) / down, pitch * TALLEST);
  const worth = pitch * rise * (hasTwoLines ? 2 : 1);
  return { upright, below, shapes, across, pitch, rise, pile: depth, worth };
}

/** Of the four ways, the one that is easiest to read. @param {number} width @param {number} height @param {Scene} scene @returns {Layout} */
export function layOut(width, height, { zones }) {
  const [mats, piles, heaps] = [["grid", "row"], ["pile"], ["heap"]].map((kinds) =>
    zones.filter(({ kind }) => kinds.includes(kind)),
  );
  const margin = Math.min(Math.max(Math.min(width, height) * 0.02 - 5, 3), 8);
  const room = { width: width - 2 * margin, height: height - 2 * margin };
  const way = [false, true]
    .flatMap((a) => [true, false].map((b) => measure(room, mats, piles.length, a, b)))
    .reduce((best, other) => (other.worth > best.worth ? other : best));
  const { upright, below, pitch, rise } = way;
  const [rim, gap, inset] = [RIM * pitch, PILE.gap * pitch, pitch * 0.04];

  const sizes = way.shapes.map(({ columns, rows }) => ({
    width: columns * pitch + 2 * rim,
    height: rows * rise + 2 * rim,
  }));
  const [along, other] = /** @type {("width" | "height")[]} */ (
    below ? ["height", "width"] : ["width", "height"]
  );
  const lengths = sizes.map((size) => size[along] + BETWEEN * pitch);
  const centre = { width: 0, height: 0 };
  centre[along] = sum(lengths) - BETWEEN * pitch;
  centre[other] = Math.max(pitch, ...sizes.map((size) => size[other]));
  const [left, top] = [(width - centre.width) / 2, (height - centre.height) / 2];

  /** @param {Zone} zone @returns {Area} */
  function mat(zone) {
    const index = mats.indexOf(zone);
    const [size, { columns }] = [sizes[index], way.shapes[index]];
    const offset = sum(lengths.slice(0, index));
    const x = below ? (width - size.width) / 2 : left + offset;
    const y = below ? top + offset : (height - size.height) / 2;
    const places = zone.pieces.map((_, place) => ({
      x: x + rim + (place % columns) * pitch + inset,
      y: y + rim + Math.floor(place / columns) * rise + inset,
      width: pitch - 2 * inset,
      height: rise - 2 * inset,
    }));
    return { zone, x, y, ...size, places };
  }

  /** The first half of the piles share the far end, and the rest the near one. @param {Zone} zone A pile or its heap. @returns {Area} */
  function pile(zone) {
    const isHeap = zone.kind === "heap";
    const [index, half] = [(isHeap ? heaps : piles).indexOf(zone), Math.floor(piles.length / 2)];
    const isFar = index < half;
    const [place, count] = isFar ? [index, half] : [index - half, piles.length - half];
    const spare = (room.height - centre.height) / 2 - gap;
    const thickness = upright
      ? Math.min((room.width - centre.width) / 2 - gap, PILE.widest * pitch)
      : Math.max(Math.min(spare, Math.max(rise * 1.1, way.pile)), SMALLEST_TARGET);
    const whole = upright ? centre.height : Math.min(room.width, way.across * pitch * 1.25);
    const length = (whole + gap) / count - gap;
    const start = ((upright ? height : width) - whole) / 2 + place * (length + gap);
    const [edge, depth] = upright ? [left, centre.width] : [top, centre.height];
    const end = isFar ? edge - gap - thickness : edge + depth + gap;
    const heap = heaps[index] ? Math.max(SMALLEST_TARGET, length * 0.14) : 0;
    const [from, long] = isHeap
      ? [start + length - heap, heap]
      : [start, length - (heap && heap + PAD)];
    const box = upright
      ? { x: end, y: from, width: thickness, height: long }
      : { x: from, y: end, width: long, height: thickness };
    return {
      zone,
      ...box,
      places: (isHeap ? placesOnHeap : placesOnPile)(box, zone.pieces.length, pitch),
    };
  }

  const areas = zones.map((zone) => (mats.includes(zone) ? mat(zone) : pile(zone)));
  return { width, height, unit: pitch - 2 * inset, areas };
}

/** The part of a pile that shows whose it is. @param {Rectangle} pile @returns {Rectangle} */
export function nameplate({ x, y, width, height }) {
  if (height > width) return { x, y, width, height: width * 0.62 };
  return { x, y, height, width: Math.max(Math.min(height * 0.95, width * 0.17), NAMEPLATE) };
}

/** As large as the pile allows for so many. @param {Rectangle} pile @param {number} count @param {number} pitch @returns {Rectangle[]} */
function placesOnPile(pile, count, pitch) {
  const largest = Math.max(pitch, 2 * READABLE);
  const plate = nameplate(pile);
  const isUpright = pile.height > pile.width;
  const pad = Math.max(PAD, Math.min(pile.width, pile.height) * 0.07 - 4);
  const x = pile.x + (isUpright ? pad : plate.width);
  const y = pile.y + (isUpright ? plate.height : pad);
  const [width, height] = [pile.x + pile.width - pad - x, pile.y + pile.height - pad - y];
  const ways = [1, 2].map((lines) => {
    const along = Math.ceil(count / lines);
    const [fewest, rows] = isUpright ? [lines, along] : [along, lines];
    return { fewest, rows, size: Math.min(width / fewest, height / rows, largest) };
  });
  const { fewest, rows, size } = ways.reduce((best, way) => (way.size > best.size ? way : best));
  // A second line begins only once the first is full, so that the order is plain to see.
  const columns = isUpright ? fewest : Math.max(fewest, Math.floor(width / size));
  const left = x + (isUpright ? (width - columns * size) / 2 : 0);
  const top = y + (isUpright ? 0 : (height - rows * size) / 2);
  return Array.from({ length: count }, (_, index) => ({
    x: left + ((index % columns) + 0.03) * size,
    y: top + (Math.floor(index / columns) + 0.03) * size,
    width: size * 0.94,
    height: size * 0.94,
  }));
}

/** They stick out of the heap's picture. @param {Rectangle} heap @param {number} count @returns {Rectangle[]} */
function placesOnHeap({ x, y, width, height }, count) {
  const size = Math.min(width, height) * 0.56;
  const place = {
    x: x + (width - size) / 2,
    y: y + height / 2 - size * 0.88,
    width: size,
    height: size,
  };
  return Array(count).fill(place);
}

/** Each piece with its area and its place. @param {Layout} layout */
export const placedPieces = ({ areas }) =>
  areas.flatMap((area) =>
    area.zone.pieces.flatMap((piece, index) =>
      piece ? [{ piece, area, index, place: area.places[index] }] : [],
    ),
  );
