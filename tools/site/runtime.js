// Puts PyScript, Pyodide and the rules in the site.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { addAsset, PACKAGES, readJson, WEB } from "./output.js";

/**
 * @param {import("./output.js").Site} site @param {import("./output.js").Plan} plan
 * @returns {Promise<typeof RUNTIME>}
 */
export async function addRuntime(site, plan) {
  /** @param {string} pattern @param {...string} path */
  const add = (pattern, ...path) => {
    const bytes = readFileSync(join(...path));
    // A checkout on Windows may have other line ends, which the page does not count.
    const content = pattern.endsWith(".txt")
      ? Buffer.from(String(bytes).replaceAll("\r", ""))
      : bytes;
    return { file: addAsset(site, pattern, content), size: content.length };
  };
  const [wheel] = readdirSync(plan.runtime).filter((name) => name.endsWith(".whl"));
  return {
    wasm: add("pyodide-[hash].wasm", PACKAGES, "pyodide/pyodide.asm.wasm"),
    // Under the name .gz, some hosts would have the browser unpack these before we do.
    stdlib: add("stdlib-[hash].bin", plan.runtime, "stdlib.zip.gz"),
    bytecode: add("bytecode-[hash].bin", plan.runtime, "bytecode.zip.gz"),
    // A wheel's name is fixed by its standard, so the hash goes in the folder. Web filters refuse .whl.
    wheel: add(`rules-[hash]/${wheel.replace(/whl$/, "bin")}`, plan.runtime, wheel),
    // Many hosts would refuse a .py file, or try to run it.
    script: add("worker-[hash].txt", WEB, "platform/python/worker.py"),
    interpreter: addAsset(site, "interpreter-[hash].js", await interpreter()),
    pyscript: addPyScript(site),
  };
}

async function interpreter() {
  const { info } = readJson(join(PACKAGES, "pyodide/pyodide-lock.json"));
  const { outputFiles } = await build({
    entryPoints: [join(WEB, "platform/python/interpreter.js")],
    bundle: true,
    format: "esm",
    // Pyodide looks some of its own functions and classes up by name.
    minifyWhitespace: true,
    external: ["node:*", "ws"],
    define: { LOCK_FILE: JSON.stringify(JSON.stringify({ info, packages: {} })) },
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
