// Runs a Python script on the library that the site ships. Usage: node THIS RUNTIME_FOLDER SCRIPT

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "../node_modules/pyodide/pyodide.mjs";

const [runtime, script] = process.argv.slice(2);
const stdLibURL = `${script}.stdlib.zip`;
writeFileSync(stdLibURL, gunzipSync(readFileSync(join(runtime, "stdlib.zip.gz"))));
const python = await loadPyodide({ stdLibURL });
const wheel = readdirSync(runtime).find((name) => name.endsWith(".whl"));
python.FS.writeFile(`/tmp/${wheel}`, readFileSync(join(runtime, wheel)));
try {
  await python.pyimport("micropip").install(`emfs:/tmp/${wheel}`);
  python.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
