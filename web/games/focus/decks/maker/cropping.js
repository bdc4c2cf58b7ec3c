// Cuts a card's square out of a picture. Drawing it afresh also leaves all metadata behind.

import { measureColours } from "../colours.js";
import { DeckProblem, LONGEST_IMAGE } from "../deck.js";

/**
 * @typedef {object} Crop
 * @property {number} turns Quarter turns, clockwise.
 * @property {number} zoom At 1, the whole picture fits in the square.
 * @property {number} x From -1 to 1: from the picture's left edge to its right edge, once turned.
 * @property {number} y
 *
 * @typedef {HTMLImageElement | HTMLCanvasElement} Source
 */

export const CARD_SIZE = 400; // Pixels: 170 to the inch on a printed card.
export const MOST_ZOOM = 5;
const SAMPLE_SIZE = 64;
const CARD_PAPER = "#fdf6e3";

/** @type {Crop} */
export const WHOLE = { turns: 0, zoom: 1, x: 0, y: 0 };

/** @param {number} width @param {number} height */
export function newPen(width, height) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  pen.imageSmoothingQuality = "high";
  return pen;
}

/**
 * iOS caps the memory of a page's canvases, and is slow to free those that are out of use.
 * @template T @param {HTMLCanvasElement} canvas @param {(canvas: HTMLCanvasElement) => T} use
 */
export function freeAfter(canvas, use) {
  try {
    return use(canvas);
  } finally {
    canvas.width = canvas.height = 0;
  }
}

/** Against fingerprinting, a browser may give noise or white for all that is read from a canvas. */
export function checkCanvas() {
  const pen = newPen(4, 4);
  pen.fillRect(0, 0, 4, 4);
  const { data } = freeAfter(pen.canvas, () => pen.getImageData(0, 0, 4, 4));
  // Some only change a few values by a little, which does no harm.
  if (data.some((value, at) => at % 4 < 3 && value > 16)) throw new DeckProblem("canvas");
}

/** The turned and zoomed picture's size, where the square's side is 1. @param {Source} source @param {Crop} crop */
export function extent({ width, height }, { turns, zoom }) {
  const scale = zoom / Math.max(width, height);
  return turns % 2 ? [height * scale, width * scale] : [width * scale, height * scale];
}

/** @param {CanvasRenderingContext2D} pen @param {Source} source @param {Crop} crop */
export function drawCrop(pen, source, crop) {
  const { width, height } = pen.canvas;
  const [across, down] = extent(source, crop);
  // A canvas that is not square is the part of the square that the picture covers.
  const side = Math.max(width, height);
  const scale = (side * crop.zoom) / Math.max(source.width, source.height);
  pen.clearRect(0, 0, width, height);
  pen.save();
  pen.translate(
    (width - crop.x * side * Math.max(0, across - 1)) / 2,
    (height - crop.y * side * Math.max(0, down - 1)) / 2,
  );
  pen.rotate((crop.turns * Math.PI) / 2);
  pen.scale(scale, scale);
  pen.drawImage(source, -source.width / 2, -source.height / 2, source.width, source.height);
  pen.restore();
}

/** A data address. Safari writes no WebP, and gets a JPEG on the cards' own paper. @param {HTMLCanvasElement} canvas @param {number} quality */
export function encode(canvas, quality) {
  const webp = canvas.toDataURL("image/webp", quality);
  if (webp.startsWith("data:image/webp")) return webp;
  const pen = newPen(canvas.width, canvas.height);
  pen.fillStyle = CARD_PAPER;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(canvas, 0, 0);
  return freeAfter(pen.canvas, (paper) => paper.toDataURL("image/jpeg", quality));
}

/** @param {Source} source @param {Crop} crop @param {number} size @returns {string} */
function smallImage(source, crop, size) {
  const pen = newPen(size, size);
  drawCrop(pen, source, crop);
  const image = freeAfter(pen.canvas, (card) => encode(card, 0.8));
  return image.length <= LONGEST_IMAGE ? image : smallImage(source, crop, size * 0.8);
}

/** A card's picture, with its colours. @param {Source} source @param {Crop} crop */
export function cutCard(source, crop) {
  const [across, down] = extent(source, crop).map((length) => Math.min(1, length) * SAMPLE_SIZE);
  const sample = newPen(across, down);
  drawCrop(sample, source, crop);
  const pixels = freeAfter(sample.canvas, ({ width, height }) =>
    sample.getImageData(0, 0, width, height),
  );
  return { crop, image: smallImage(source, crop, CARD_SIZE), colours: measureColours(pixels) };
}
