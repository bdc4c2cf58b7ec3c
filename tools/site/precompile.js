// Runs precompile.py under the very Python that the browser will run.
// Usage: node precompile.js RULES_WHEEL MICROPIP_WHEEL OUT

import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import embedded from "../../node_modules/@pyscript/core/src/stdlib/pyscript.js";

const [rules, micropip, out] = process.argv.slice(2);
/** @param {string} path */
const source = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

// A fixed hash seed keeps the output the same from one build to the next. Tracebacks keep their
// line numbers and lose their columns, which are a fifth of the bytes.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.FS.writeFile(`/tmp/${basename(rules)}`, readFileSync(rules));
python.FS.mkdirTree("/out");
python.FS.writeFile("/out/worker.py", source("../../web/platform/python/worker.py"));
python.FS.writeFile("/out/pyscript.json", JSON.stringify(embedded.pyscript));
python.unpackArchive(new Uint8Array(readFileSync(micropip)), "zip", { extractDir: "/micropip" });
try {
  python.runPython(source("./precompile.py"));
  await python.runPythonAsync("await main()");
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
writeFileSync(join(out, "micropip.json"), python.FS.readFile("/out/micropip.json"));
// Compressed whole, a zip is smaller than with each member compressed, and quicker to import from.
for (const name of ["stdlib", "bytecode"]) {
  const zip = python.FS.readFile(`/out/${name}.zip`);
  writeFileSync(join(out, `${name}.zip.gz`), gzipSync(zip, { level: 9 }));
}
