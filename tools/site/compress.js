// Writes .gz and .br copies, for hosts that can send them in place of the original.

import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";

const COMPRESSIBLE = /\.(css|html|js|json|svg)$/;
const SMALLEST = 4096;

/** @param {number} size */
const brotliOptions = (size) => ({
  params: {
    // The top level takes ten times as long, at every build.
    [constants.BROTLI_PARAM_QUALITY]: 9,
    // A window larger than the file gains nothing, and is slow to set up.
    [constants.BROTLI_PARAM_LGWIN]: Math.min(24, Math.max(16, Math.ceil(Math.log2(size)))),
  },
});

/** @param {import("./output.js").Site} site */
export async function addCompressedCopies(site) {
  // Every page has a copy, from which the site's zip takes it if the host has added to the page.
  const big = [...site].filter(
    ([file, { length }]) =>
      file.endsWith(".html") || (COMPRESSIBLE.test(file) && length >= SMALLEST),
  );
  const jobs = big.map(async ([file, content]) => {
    const makers = {
      gz: () => promisify(gzip)(content, { level: 9 }),
      br: () => promisify(brotliCompress)(content, brotliOptions(content.length)),
    };
    for (const [suffix, make] of Object.entries(makers)) {
      site.set(`${file}.${suffix}`, await make());
    }
  });
  await Promise.all(jobs);
}
