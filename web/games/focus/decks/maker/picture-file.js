// Reads a picture as people have it: a phone's photo, a scan, a drawing with see-through parts.

import { imageDimensionsFromData } from "image-dimensions";
import { isCutShort } from "../cut-short.js";
import { DeckProblem, loadImage } from "../deck.js";
import { checkCanvas, cutCard, encode, freeAfter, newPen, WHOLE } from "./cropping.js";

const LARGEST_FILE = 30; // Megabytes.
const MOST_PIXELS = 65; // Millions.
const SOURCE_SIZE = 1200; // What is kept of the longer side, to crop from.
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
  /** @param {CanvasImageSource} from @param {number} step */
  const drawn = (from, step) => {
    const pen = newPen(width * step, height * step);
    pen.drawImage(from, 0, 0, pen.canvas.width, pen.canvas.height);
    return pen.canvas;
  };
  if (scale >= 0.5) return drawn(image, scale);
  return freeAfter(drawn(image, 2 * scale), (half) => drawn(half, scale));
}

/** A photo fills its card. A sheet of paper or a cut-out is shown whole. @param {HTMLCanvasElement} source */
function firstCrop(source) {
  const shape = Math.max(source.width, source.height) / Math.min(source.width, source.height);
  const isOpaque = source.getContext("2d")?.getImageData(0, 0, 1, 1).data[3] === 255;
  return isOpaque && shape <= PHOTO_SHAPE ? { ...WHOLE, zoom: shape } : WHOLE;
}

/** A card, and its `source`: a larger copy, upright, to crop from. @param {File} file */
export async function readPictureFile(file) {
  const bytes = await file.slice(0, LARGEST_FILE * 1e6).arrayBuffer();
  const size = imageDimensionsFromData(new Uint8Array(bytes));
  const isVector = file.type === "image/svg+xml";
  if (file.size > bytes.byteLength) {
    throw new DeckProblem(size || isVector ? "heavy" : "not-a-picture", { limit: LARGEST_FILE });
  }
  checkPixels(size);
  if (isCutShort(bytes)) throw new DeckProblem("damaged");
  checkCanvas();
  const address = URL.createObjectURL(file);
  try {
    const image = await loadImage(address);
    if (!isVector) checkPixels(image);
    // One that is still being decoded may draw as nothing. A large one may refuse, and draw well.
    await image.decode().catch(() => {});
    const source = shrink(image, isVector);
    image.removeAttribute("src"); // Frees its pixels now.
    return freeAfter(source, () => ({
      ...cutCard(source, firstCrop(source)),
      source: encode(source, 0.85),
    }));
  } catch (error) {
    if (error instanceof DeckProblem) throw error;
    const brand = new TextDecoder().decode(bytes.slice(4, 12));
    const isHeic = /^ftyp(he|mif|msf)/.test(brand) || /\.hei[cf]$/i.test(file.name);
    throw new DeckProblem(isHeic ? "heic" : "not-a-picture");
  } finally {
    URL.revokeObjectURL(address);
  }
}
