// Pictures from the Iconify sets, named as "set:icon".

import { join } from "node:path";
import { PACKAGES, readJson } from "./output.js";

/** @type {Map<string, any>} */
const sets = new Map();

/** A standalone SVG document. @param {string} name */
export function iconSvg(name) {
  const [prefix, id] = name.split(":");
  if (!sets.has(prefix)) {
    sets.set(prefix, readJson(join(PACKAGES, "@iconify-json", prefix, "icons.json")));
  }
  const set = sets.get(prefix);
  const icon = set.icons[id] ?? set.icons[set.aliases?.[id]?.parent];
  if (!icon) throw new Error(`There is no icon ${name}`);
  const { left = 0, top = 0, width = 16, height = 16, body } = { ...set, ...icon };
  const size = `width="${width}" height="${height}" viewBox="${left} ${top} ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>`;
}

/**
 * Turns a `*.icons.json` map of icon names into a map of SVG texts.
 * @type {import("esbuild").Plugin}
 */
export const iconMaps = {
  name: "icon-maps",
  setup(build) {
    build.onLoad({ filter: /\.icons\.json$/ }, ({ path }) => {
      const names = Object.entries(readJson(path));
      const svgs = Object.fromEntries(names.map(([key, name]) => [key, iconSvg(name)]));
      return { contents: `export default ${JSON.stringify(svgs)}`, loader: "js" };
    });
  },
};
