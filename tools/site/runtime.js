// Puts PyScript, Pyodide, the rules and the service worker in the site.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { BROWSERS } from "./bundle.js";
import { addAsset, cached, hash, PACKAGES, readJson, WEB } from "./output.js";

/**
 * @param {import("./output.js").Site} site @param {import("./output.js").Plan} plan
 * @returns {Promise<typeof RUNTIME>}
 */
export async function addRuntime(site, plan) {
  /** @param {string} pattern @param {Buffer} content */
  const add = (pattern, content) => ({
    file: addAsset(site, pattern, content),
    size: content.length,
  });
  /** Under the name .gz, some hosts would have the browser unpack it before we do. @param {string} name @param {Buffer} gzipped */
  const addPacked = (name, gzipped) => ({ ...add(`${name}.bin`, gzipped), isPacked: true });
  /** Many hosts compress nothing. @param {Buffer} content */
  const pack = (content) =>
    cached(plan, `${hash(content)}.gz`, async () => gzipSync(content, { level: 9 }));
  /** @param {...string} path */
  const read = (...path) => readFileSync(join(...path));

  const [wheel] = readdirSync(plan.runtime).filter((name) => name.endsWith(".whl"));
  const { info } = readJson(join(PACKAGES, "pyodide/pyodide-lock.json"));
  const { version } = readJson(join(PACKAGES, "pyodide/package.json"));
  const PYODIDE = JSON.stringify({ version, lockFile: JSON.stringify({ info, packages: {} }) });
  const pyodide = await script("python/pyodide.js", {
    format: "iife",
    globalName: "packed",
    banner: { js: '"use strict";' },
    define: { "import.meta.url": "location.href" },
  });
  // A checkout on Windows may have other line ends, which the page does not count.
  const worker = String(read(WEB, "platform/python/worker.py")).replaceAll("\r", "");
  return {
    pyodide: addPacked("pyodide-[hash].js", await pack(pyodide)),
    wasm: addPacked("pyodide-[hash].wasm", await pack(read(PACKAGES, "pyodide/pyodide.asm.wasm"))),
    stdlib: addPacked("stdlib-[hash]", read(plan.runtime, "stdlib.zip.gz")),
    bytecode: addPacked("bytecode-[hash]", read(plan.runtime, "bytecode.zip.gz")),
    // A wheel's name is fixed by its standard, so the hash goes in the folder. Web filters refuse .whl.
    wheel: add(`rules-[hash]/${wheel.replace(/whl$/, "bin")}`, read(plan.runtime, wheel)),
    // Many hosts would refuse a .py file, or try to run it.
    script: add("worker-[hash].txt", Buffer.from(worker)),
    interpreter: addAsset(
      site,
      "interpreter-[hash].js",
      await script("python/interpreter.js", { format: "esm", define: { PYODIDE } }),
    ),
    pyscript: addPyScript(site),
  };
}

/** release.py gives it the list of files. @param {import("./output.js").Site} site */
export async function addServiceWorker(site) {
  const define = { "process.env.NODE_ENV": '"production"' };
  const options = { minify: true, target: BROWSERS, define };
  site.set("service-worker.js", await script("offline/service-worker.js", options));
}

/** @param {string} name @param {import("esbuild").BuildOptions} options */
async function script(name, options) {
  const { outputFiles } = await build({
    ...options,
    entryPoints: [join(WEB, "platform", name)],
    bundle: true,
    // Pyodide looks some of its own functions and classes up by name.
    minifyWhitespace: true,
    external: ["node:*", "ws"],
    legalComments: "none",
    logLevel: "silent",
    write: false,
  });
  return Buffer.from(outputFiles[0].contents);
}

/** The three files that PyScript loads with its plug-ins off. @param {Map<string, Buffer>} site */
function addPyScript(site) {
  const folder = join(PACKAGES, "@pyscript/core");
  const { version } = readJson(join(folder, "package.json"));
  const names = readdirSync(join(folder, "dist"));
  return [/^core-.*\.js$/, /^error-.*\.js$/, /^core\.js$/].map((pattern) => {
    const [name] = names.filter((name) => pattern.test(name));
    return addAsset(site, `pyscript-${version}/${name}`, readFileSync(join(folder, "dist", name)));
  });
}
