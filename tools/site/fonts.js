// Whole, the fonts would weigh as much as the first screen may.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import { PACKAGES } from "./output.js";

/** @import { Plan } from "./output.js" */

// Hints are a third of a font, and phones and tablets ignore them.
const FORMAT = /** @type {const} */ ({ targetFormat: "woff2", noHinting: true });
const LATIN_1 = String.fromCharCode(...Array(256).keys());

/** The letters to keep, by the word after a font's "?". @type {Record<string, (plan: Plan) => string>} */
const LETTERS = {
  text: () => `${LATIN_1}œŒŸ‘’‚“”„‹›…–—€`,
  titles: (plan) => ["Ludothèque", ...plan.titles].join(""),
};

const OWN_NAME = Buffer.from("LudothequeSerif", "utf16le").swap16();
// The family, the unique name, the full name and the PostScript name.
const NAME_IDS = [1, 3, 4, 6];

/**
 * The Open Font License lets no cut-down font keep a name that its author has reserved.
 * @param {Buffer} original @param {string} letters
 */
async function withOwnName(original, letters) {
  const font = Buffer.from(await subsetFont(original, letters, { targetFormat: "sfnt" }));
  if (!font.includes(Buffer.from("Reserved Font Name", "utf16le").swap16())) return original;
  const table = font.readUInt32BE(font.indexOf("name", 12, "latin1") + 8);
  const strings = table + font.readUInt16BE(table + 4);
  for (let index = 0; index < font.readUInt16BE(table + 2); index++) {
    const record = table + 6 + 12 * index;
    if (!NAME_IDS.includes(font.readUInt16BE(record + 6))) continue;
    const length = Math.min(OWN_NAME.length, font.readUInt16BE(record + 8));
    OWN_NAME.copy(font, strings + font.readUInt16BE(record + 10), 0, length);
    font.writeUInt16BE(length, record + 8);
  }
  return font;
}

/** @param {Buffer} font @param {string} letters */
export const cutDown = async (font, letters) =>
  subsetFont(await withOwnName(font, letters), letters, FORMAT);

/** Every page asks for the same few. @type {Map<string, Promise<Uint8Array>>} */
const subsets = new Map();

/** @param {Plan} plan @returns {import("esbuild").Plugin} */
export const fontSubsets = (plan) => ({
  name: "font-subsets",
  setup(build) {
    build.onResolve({ filter: /\.woff2\?\w+$/ }, ({ path }) => {
      const [file, use] = path.split("?");
      return { path: join(PACKAGES, file), namespace: `font-${use}` };
    });
    for (const [use, letters] of Object.entries(LETTERS)) {
      build.onLoad({ filter: /./, namespace: `font-${use}` }, async ({ path }) => {
        const subset = subsets.get(use + path) ?? cutDown(readFileSync(path), letters(plan));
        subsets.set(use + path, subset);
        return { contents: await subset, loader: "file" };
      });
    }
  },
});
