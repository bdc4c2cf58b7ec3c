// Finds QR codes in pictures. It is a megabyte, so only a host that opens its camera loads it.

import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import file from "zxing-wasm/reader/zxing_reader.wasm";

const LONGEST_SIDE = 1280;

/** @type {Promise<unknown> | undefined} */
let loading;

async function load() {
  // Fetched here, as the library would ask a CDN, and would need the host to know the file's type.
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const overrides = { wasmBinary: await response.arrayBuffer(), locateFile: () => response.url };
  await prepareZXingModule({ overrides, fireImmediately: true });
}

export function loadReader() {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/**
 * @param {CanvasImageSource} picture @param {number} width @param {number} height
 * @returns {Promise<string[]>} The text of each code in it.
 */
export async function readCodes(picture, width, height) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const [across, down] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const pen = new OffscreenCanvas(across, down).getContext("2d", { willReadFrequently: true });
  if (!pen) return [];
  pen.drawImage(picture, 0, 0, across, down);
  const codes = await readBarcodes(pen.getImageData(0, 0, across, down), { formats: ["QRCode"] });
  return codes.map(({ text }) => text);
}
