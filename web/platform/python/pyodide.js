// The stock Pyodide's two scripts, which the build packs into one compressed file.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

export default { loadPyodide, createPyodideModule };
