// Reads a picture as people have it: a phone's photo, a scan, a drawing with see-through parts.

import { imageDimensionsFromData } from "image-dimensions";
import { DeckProblem } from "../deck.js";
import { newPen, WHOLE } from "./cropping.js";

export const LARGEST_FILE = 30; // Megabytes.
export const MOST_PIXELS = 65; // Millions.
const SOURCE_SIZE = 1200; // What is kept of the longer side, to crop from.
const HEADER = 2_000_000; // A JPEG gives its size only after its metadata and previews.
const PHOTO_SHAPE = 1.34;
// The names that cameras, scanners and messengers give, which say nothing about the picture.
const MACHINE_NAME =
  /^(img|dsc[nf]?|pxl|p|image|photo|foto|bild|immagine|scan|screenshot|capture|bildschirmfoto|whatsapp|signal|untitled)(?!\p{L})|^[\da-f ]{16,}$/iu;

/** A card's name from its file's, or nothing. @param {string} file */
export function nameFromFile(file) {
  const words = file.replace(/(\.[a-z]{3,4})+$/i, "").replace(/[_\s-]+/g, " ");
  const name = words.replace(/\(\d+\)/, "").trim();
  const isMachines = MACHINE_NAME.test(name) && (/\d/.test(name) || !name.includes(" "));
  return isMachines || !/\p{L}/u.test(name) ? "" : name;
}

/** An image element turns a photo by its EXIF, and runs nothing that is in an SVG. @param {string} address */
export async function loadImage(address) {
  const image = new Image();
  await new Promise((resolve, reject) => {
    Object.assign(image, { onload: resolve, onerror: reject, src: address });
  });
  return image;
}

/** @param {{ width: number, height: number } | undefined} size */
function checkPixels(size) {
  if (size && size.width * size.height > MOST_PIXELS * 1e6) {
    throw new DeckProblem("pixels", { limit: MOST_PIXELS });
  }
}

/** In halves, since Firefox makes a large step grainy. @param {HTMLImageElement} image @param {boolean} isVector */
function shrink(image, isVector) {
  const [width, height] = [image.width || SOURCE_SIZE, image.height || SOURCE_SIZE];
  const fit = SOURCE_SIZE / Math.max(width, height);
  const scale = isVector ? fit : Math.min(1, fit);
  /** @type {CanvasImageSource} */
  let last = image;
  for (const step of scale < 0.5 ? [2 * scale, scale] : [scale]) {
    const pen = newPen(width * step, height * step);
    pen.drawImage(last, 0, 0, pen.canvas.width, pen.canvas.height);
    last = pen.canvas;
  }
  return /** @type {HTMLCanvasElement} */ (last);
}

/** @param {File} file @returns {Promise<HTMLCanvasElement>} The picture, upright and small. */
export async function readPictureFile(file) {
  if (file.size > LARGEST_FILE * 1e6) throw new DeckProblem("heavy", { limit: LARGEST_FILE });
  const start = new Uint8Array(await file.slice(0, HEADER).arrayBuffer());
  checkPixels(imageDimensionsFromData(start));
  const address = URL.createObjectURL(file);
  try {
    const image = await loadImage(address).catch(() => {
      const brand = new TextDecoder().decode(start.subarray(4, 12));
      const isHeic = /^ftyp(he|mif|msf)/.test(brand) || /\.hei[cf]$/i.test(file.name);
      throw new DeckProblem(isHeic ? "heic" : "not-a-picture");
    });
    checkPixels(image);
    // One that is still being decoded may draw as nothing. A large one may refuse, and draw well.
    await image.decode().catch(() => {});
    return shrink(image, file.type === "image/svg+xml");
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** A photo fills its card. A sheet of paper or a cut-out is shown whole. @param {HTMLCanvasElement} source */
export function firstCrop(source) {
  const shape = Math.max(source.width, source.height) / Math.min(source.width, source.height);
  const isOpaque = source.getContext("2d")?.getImageData(0, 0, 1, 1).data[3] === 255;
  return isOpaque && shape <= PHOTO_SHAPE ? { ...WHOLE, zoom: shape } : WHOLE;
}
