// A build with added games has its own generated files, which it never writes among the sources.

import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

/** @import { Plan } from "./output.js" */

/** @param {Plan} plan @param {string} path */
export const readSource = (plan, path) => plan.generated[path] ?? readFileSync(path, "utf8");

/** @param {Plan} plan @returns {import("esbuild").Plugin} */
export const ownGenerated = ({ generated, source }) => ({
  name: "own-generated",
  setup(build) {
    build.onResolve({ filter: /generated\// }, ({ path, resolveDir }) => {
      const file = resolve(resolveDir, path);
      return file in generated ? { path: file } : null;
    });
    build.onLoad({ filter: /generated.*\.js$/ }, ({ path }) => {
      // esbuild finds no package from a folder that is not there, such as an added game's.
      const resolveDir = existsSync(dirname(path)) ? dirname(path) : source;
      return path in generated ? { contents: generated[path], resolveDir } : null;
    });
  },
});
