// Stands where PyScript expects Pyodide's own module, inside the worker. It starts the stock
// Pyodide on what the page has been downloading meanwhile, so the worker fetches nothing more.

import { indexedDB as memoryDatabase } from "fake-indexeddb";

/** @import { PyodideAPI, PyodideConfig } from "pyodide" */
/** @import { Parts } from "./launch.js" */

export const version = PYODIDE.version;

// The library goes before the working folder, so that PyScript's package is taken ready compiled.
const LIBRARY_FIRST = "import sys; sys.path.append(sys.path.pop(0))";
// The exports of Pyodide's two small modules that use WebAssembly's garbage collection.
const GARBAGE_COLLECTED = /trampoline_call|Jsv_GetError_import/;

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
  const python = await start(options, parts);
  python.runPython(LIBRARY_FIRST);
  for (const [name, bytes] of Object.entries(parts.files)) {
    python.FS.writeFile(`/tmp/${name}`, new Uint8Array(bytes));
  }
  return python;
}

/**
 * Modules like those two crashed Safari on iOS 18 (pyodide/pyodide issues 5428 and 5670). Where
 * they will not compile, Pyodide does their work in JavaScript.
 */
function withoutGarbageCollection() {
  /** @param {BufferSource} bytes */
  const checked = (bytes) => {
    if (!GARBAGE_COLLECTED.test(new TextDecoder().decode(bytes))) return bytes;
    throw new WebAssembly.CompileError("not on iOS");
  };
  return Object.assign(Object.create(WebAssembly), {
    compile: async (/** @type {BufferSource} */ bytes) => WebAssembly.compile(checked(bytes)),
    Module: new Proxy(WebAssembly.Module, {
      construct: (Module, [bytes]) => new Module(checked(bytes)),
    }),
  });
}

/** @param {PyodideConfig} options @param {Parts} parts @returns {Promise<PyodideAPI>} */
function start(options, { pyodide, wasm, stdlib, isIos }) {
  return new Promise((resolve, reject) => {
    // Pyodide would fetch these two itself, but the site holds them only compressed.
    const fetch = async (/** @type {URL} */ url) =>
      new Response(String(url).endsWith(".zip") ? stdlib : null);
    const own = Object.create(isIos ? withoutGarbageCollection() : WebAssembly);
    own.instantiateStreaming = async (
      /** @type {unknown} */ _,
      /** @type {WebAssembly.Imports} */ imports,
    ) => {
      const instance = WebAssembly.instantiate(wasm, imports);
      instance.catch(reject); // Pyodide would only warn, and wait for ever.
      return { module: wasm, instance: await instance };
    };
    // Only Pyodide sees these two, so nothing else in the worker is changed.
    const run = new Function("fetch", "WebAssembly", `${pyodide};return packed.default`);
    /** @type {typeof import("./pyodide.js").default} */
    const { loadPyodide, createPyodideModule } = run(fetch, own);
    const lock = { lockFileContents: PYODIDE.lockFile, packageBaseUrl: options.indexURL };
    loadPyodide({ ...options, ...lock, createPyodideModule }).then(resolve, reject);
  });
}
