// Stands where PyScript expects Pyodide's own module, inside the worker. It starts the stock
// Pyodide on what the page has been downloading meanwhile, so the worker fetches nothing more.

import { indexedDB as memoryDatabase } from "fake-indexeddb";
import { loadPyodide as loadStockPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

// biome-ignore lint/performance/noBarrelFile: PyScript reads it from this module.
export { version } from "pyodide";

/** @import { PyodideAPI, PyodideConfig } from "pyodide" */
/** @import { Parts } from "./launch.js" */

// The library goes before the working folder, so that PyScript's package is taken ready compiled.
const LIBRARY_FIRST = "import sys; sys.path.append(sys.path.pop(0))";

// PyScript opens a database that we never use, and does not start where storage is denied.
Object.defineProperty(globalThis, "indexedDB", { value: memoryDatabase });

/** @type {Promise<Parts>} */
const delivery = new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => resolve(data);
  postMessage("parts wanted", { transfer: [port2] });
});

/** @param {PyodideConfig} options */
export async function loadPyodide(options) {
  const parts = await delivery;
  if (parts.isIos) refuseTrampoline();
  const python = await start(options, parts);
  python.runPython(LIBRARY_FIRST);
  for (const [name, bytes] of Object.entries(parts.files)) {
    python.FS.writeFile(`/tmp/${name}`, new Uint8Array(bytes));
  }
  return python;
}

/**
 * Python calls C through a small module that uses WebAssembly's garbage collection, and one like it
 * crashed Safari on iOS 18 (pyodide/pyodide issues 5428 and 5670). Where that module will not
 * compile, Python makes those calls through JavaScript.
 */
function refuseTrampoline() {
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (new TextDecoder().decode(bytes).includes("trampoline_call")) {
        throw new WebAssembly.CompileError("not on iOS");
      }
      return new Module(bytes);
    },
  });
}

/** @param {PyodideConfig} options @param {Parts} parts @returns {Promise<PyodideAPI>} */
async function start(options, { wasm, stdlib }) {
  const { fetch: realFetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  // Pyodide has no option for a library held in memory or a module already compiled.
  globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? stdlib : null);
  try {
    return await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instance = WebAssembly.instantiate(wasm, imports);
        instance.catch(reject); // Pyodide would only warn, and wait for ever.
        return { module: wasm, instance: await instance };
      };
      loadStockPyodide({
        ...options,
        createPyodideModule,
        lockFileContents: LOCK_FILE,
        packageBaseUrl: options.indexURL,
      }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = realFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
