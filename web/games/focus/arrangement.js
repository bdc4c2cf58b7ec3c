/** @import { DeskModel, Rectangle } from "./types.js" */

/**
 * Where everything lies on a desk of a given size.
 * @typedef {object} Arrangement
 * @property {number} width
 * @property {number} height
 * @property {Rectangle[]} places The cards of the grid, then those at the side.
 * @property {Rectangle} blotter Under the grid.
 * @property {Rectangle} rack Under the side cards.
 * @property {Rectangle[]} trays The two lines of clues: the far one, then the near one.
 */

// All in pitches: the distance from one card to the next.
const RIM = 0.1;
const SIDE = 1 + 2 * RIM + 0.06;
const TRAY = { across: 0.85, upright: 1.5, gap: 0.08 };
const TALLEST = 1.2;

// In pixels.
const SMALLEST_TARGET = 46;
const SMALLEST_PITCH = 54;
const READABLE = 44; // The width of a clue.
const NAMEPLATE = 54;
const PAD = 3;

/**
 * One way to lay the desk out.
 * @param {{ width: number, height: number }} room @param {number} columns
 * @param {boolean} upright Whether the trays stand beside the grid.
 * @param {boolean} below Whether the side lies below it.
 */
function measure({ width, height }, columns, upright, below) {
  const block = columns + 2 * RIM;
  const across = block + (below ? 0 : SIDE) + (upright ? 2 * (TRAY.upright + TRAY.gap) : 0);
  const down = block + (below ? SIDE : 0) + (upright ? 0 : 2 * TRAY.gap);
  const usual = Math.min(width / across, height / (down + (upright ? 0 : 2 * TRAY.across)));
  const way = {
    upright,
    below,
    across,
    down,
    pitch: usual,
    tray: upright ? 0 : usual * TRAY.across,
  };
  // Where a whole round's clues would be too small in one line, the trays get room for two.
  const isCramped = !upright && (width - NAMEPLATE) / (columns ** 2 / 2) < READABLE;
  const tray = Math.max(way.tray, 2 * READABLE + 2 * PAD);
  const pitch = Math.min(width / across, (height - 2 * tray) / down);
  return isCramped && pitch >= SMALLEST_PITCH
    ? { ...way, pitch, tray, worth: pitch * 1.4 }
    : { ...way, worth: usual };
}

/** Of the four ways to lay the desk out, the one that is easiest to read. @param {number} width @param {number} height @param {DeskModel} model @returns {Arrangement} */
export function arrange(width, height, { columns, gridSize, dealt }) {
  const margin = Math.min(Math.max(Math.min(width, height) * 0.05 - 11, 4), 36);
  const room = { width: width - 2 * margin, height: height - 2 * margin };
  const {
    upright,
    below,
    across,
    down,
    pitch,
    tray: least,
  } = [false, true]
    .flatMap((a) => [true, false].map((b) => measure(room, columns, a, b)))
    .reduce((best, way) => (way.worth > best.worth * 1.02 ? way : best));
  const rise = Math.min((room.height - 2 * least) / down, pitch * TALLEST);
  const [rim, gap, inset] = [RIM * pitch, TRAY.gap * pitch, pitch * 0.04];

  const blotter = {
    x: 0,
    y: 0,
    width: columns * pitch + 2 * rim,
    height: columns * rise + 2 * rim,
  };
  const rack = below
    ? { ...blotter, y: blotter.height + 0.06 * pitch, height: rise + 2 * rim }
    : { ...blotter, x: blotter.width + 0.06 * pitch, width: pitch + 2 * rim };
  const centre = { width: rack.x + rack.width, height: rack.y + rack.height };
  for (const box of [blotter, rack]) {
    box.x += (width - centre.width) / 2;
    box.y += (height - centre.height) / 2;
  }

  /** @param {Rectangle} mat @param {number} column @param {number} row */
  const place = (mat, column, row) => ({
    x: mat.x + rim + column * pitch + inset,
    y: mat.y + rim + row * rise + inset,
    width: pitch - 2 * inset,
    height: rise - 2 * inset,
  });
  const places = Array.from({ length: dealt.length }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    if (index < gridSize) return place(blotter, column, row);
    return below ? place(rack, column, 0) : place(rack, 0, column);
  });

  const { x, y } = blotter;
  if (upright) {
    const tray = { y, width: TRAY.upright * pitch, height: centre.height };
    const trays = [x - gap - tray.width, x + centre.width + gap].map((x) => ({ ...tray, x }));
    return { width, height, places, blotter, rack, trays };
  }
  const thickness = Math.min((room.height - centre.height) / 2 - gap, Math.max(rise * 1.1, least));
  const length = Math.min(room.width, across * pitch * 1.25);
  const tray = {
    x: (width - length) / 2,
    width: length,
    height: Math.max(thickness, SMALLEST_TARGET),
  };
  const trays = [y - gap - tray.height, y + centre.height + gap].map((y) => ({ ...tray, y }));
  return { width, height, places, blotter, rack, trays };
}

/** The part of a tray that shows whose it is. @param {Rectangle} tray @returns {Rectangle} */
export function nameplate(tray) {
  if (tray.height > tray.width) return { ...tray, height: tray.width * 0.62 };
  return { ...tray, width: Math.max(Math.min(tray.height * 0.95, tray.width * 0.17), NAMEPLATE) };
}

/** Where a clue lies: as large as the tray allows for so many. @param {Rectangle} tray @param {number} index @param {number} count @returns {Rectangle} */
export function cluePlace(tray, index, count) {
  const plate = nameplate(tray);
  const isUpright = tray.height > tray.width;
  const pad = Math.max(PAD, Math.min(tray.width, tray.height) * 0.07 - 4);
  const x = tray.x + (isUpright ? pad : plate.width);
  const y = tray.y + (isUpright ? plate.height : pad);
  const [width, height] = [tray.x + tray.width - pad - x, tray.y + tray.height - pad - y];
  const ways = [1, 2].map((lines) => {
    const along = Math.ceil(count / lines);
    const [columns, rows] = isUpright ? [lines, along] : [along, lines];
    return { columns, rows, size: Math.min(width / columns, height / rows, tray.width * 0.66) };
  });
  const {
    columns: fewest,
    rows,
    size,
  } = ways.reduce((best, way) => (way.size > best.size ? way : best));
  // A second line begins only once the first is full, so that the order is plain to see.
  const columns = isUpright ? fewest : Math.max(fewest, Math.floor(width / size));
  const left = x + (isUpright ? (width - columns * size) / 2 : 0);
  const top = y + (isUpright ? 0 : (height - rows * size) / 2);
  return {
    x: left + ((index % columns) + 0.03) * size,
    y: top + (Math.floor(index / columns) + 0.03) * size,
    width: size * 0.94,
    height: size * 0.94,
  };
}
