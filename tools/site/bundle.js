// Bundles the scripts and style sheets that the pages name.

import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { build, transformSync } from "esbuild";
import { keepEntryWhole } from "./chunks.js";
import { fontSubsets } from "./fonts.js";
import { ownGenerated } from "./generated.js";
import { iconMaps } from "./icons.js";
import { PACKAGES } from "./output.js";

// The oldest browsers that run Pyodide.
export const BROWSERS = ["chrome112", "firefox114", "safari16.4"];

/** @typedef {{file: string, styles?: string, imports: string[]} | {code: string}} Entry */

/**
 * @param {import("./output.js").Site} site @param {import("./output.js").Plan} plan
 * @param {Record<string, unknown>} constants
 * @returns The entries by source path, and the path of every file that went into them.
 */
export async function bundle(site, plan, constants) {
  /** @type {Record<string, Entry>} */
  const entries = {};
  const inputs = [];
  // Each entry on its own: code shared between pages would reach the player as many small files.
  for (const [path, kind] of Object.entries(plan.entries)) {
    if (kind === "inline") {
      const { code } = transformSync(readFileSync(path), { minify: true, target: "es2015" });
      entries[path] = { code: code.trim() };
      continue;
    }
    const classic = kind === "classic";
    /** @type {import("esbuild").BuildOptions & { metafile: true, write: false }} */
    const options = {
      entryPoints: [path],
      absWorkingDir: plan.source,
      nodePaths: [PACKAGES],
      outdir: "assets",
      entryNames: "[name]-[hash]",
      chunkNames: "[name]-[hash]",
      bundle: true,
      minify: true,
      charset: "utf8",
      legalComments: "none",
      format: classic ? "iife" : "esm",
      splitting: !classic,
      // A classic script is there to speak to browsers too old for the rest.
      target: classic ? "es2015" : BROWSERS,
      supported: { arrow: !classic, "template-literal": !classic },
      loader: {
        ".ftl": "text",
        ".png": "file",
        ".svg": "file",
        ".wasm": "file",
        ".woff": "file",
        ".woff2": "file",
      },
      define: Object.fromEntries(
        Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
      ),
      plugins: [iconMaps, fontSubsets(plan), ownGenerated(plan)],
      metafile: true,
      logLevel: "silent",
      write: false,
    };
    let { outputFiles, metafile } = await build(options);
    if (Object.keys(metafile.outputs).filter((file) => /chunk-/.test(file)).length > 1) {
      options.plugins?.unshift(keepEntryWhole(metafile, plan, path));
      ({ outputFiles, metafile } = await build(options));
    }
    const { outputs } = metafile;
    /** @type {(file: string) => string[]} */
    const importsOf = (file) =>
      outputs[file].imports.filter((i) => i.kind === "import-statement").map((i) => i.path);
    const linked = new Set();
    for (const [file, { entryPoint, cssBundle }] of Object.entries(outputs)) {
      const source = entryPoint && resolve(plan.source, entryPoint);
      if (source !== path) continue;
      const imports = new Set(importsOf(file));
      for (const known of imports) for (const further of importsOf(known)) imports.add(further);
      entries[source] = { file, styles: cssBundle, imports: [...imports] };
      linked.add(file).add(cssBundle);
    }
    for (const { path, contents } of outputFiles) {
      const file = relative(plan.source, path).replaceAll("\\", "/");
      // An entry's style sheet already holds those of the chunks that it loads later.
      if (!file.endsWith(".css") || linked.has(file)) site.set(file, Buffer.from(contents));
    }
    inputs.push(...Object.keys(metafile.inputs));
  }
  return { entries, inputs };
}
