// Runs precompile.py under the very Python that the browser will run.
// Usage: node precompile.js library|rules RULES_WHEEL MICROPIP_WHEEL WANTED_MODULES OUT

import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import embedded from "../../node_modules/@pyscript/core/src/stdlib/pyscript.js";

const [part, rules, micropip, wanted, out] = process.argv.slice(2);
/** @param {string} path */
const source = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

// A fixed hash seed keeps the output the same from one build to the next. Tracebacks keep their
// line numbers and lose their columns, which are a fifth of the bytes.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.FS.writeFile(`/tmp/${basename(rules)}`, readFileSync(rules));
python.FS.mkdirTree("/out");
python.FS.writeFile("/worker.py", source("../../web/platform/python/worker.py"));
python.FS.writeFile("/wanted.json", readFileSync(wanted));
python.FS.writeFile("/pyscript.json", JSON.stringify(embedded.pyscript));
python.unpackArchive(new Uint8Array(readFileSync(micropip)), "zip", { extractDir: "/micropip" });
try {
  python.runPython(source("./precompile.py"));
  await python.runPythonAsync(`await ${part}()`);
} catch (error) {
  console.error(String(error).replace(/.*^RuntimeError: /ms, ""));
  process.exit(1);
}
for (const name of python.FS.readdir("/out")) {
  if (name.startsWith(".")) continue;
  const content = python.FS.readFile(`/out/${name}`);
  // Compressed whole, a zip is smaller than with each member compressed, and quicker to import from.
  if (name.endsWith(".zip"))
    writeFileSync(join(out, `${name}.gz`), gzipSync(content, { level: 9 }));
  else writeFileSync(join(out, name), content);
}
