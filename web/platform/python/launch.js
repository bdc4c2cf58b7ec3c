// Loads PyScript, unchanged, and has it start its worker.

import { attempt, PREFIX, siteUrl } from "../site.js";
import { PythonFailure } from "./failure.js";

/**
 * @typedef {object} Parts What the worker's interpreter is made from.
 * @property {string} pyodide Its script.
 * @property {WebAssembly.Module} wasm
 * @property {ArrayBuffer} stdlib
 * @property {Record<string, ArrayBuffer>} files By name, for worker.py.
 * @property {boolean} isIos
 *
 * @typedef {Worker & {sync: {started(): Promise<boolean>, answer(text: string): Promise<string>}}}
 *   PythonWorker
 */

const UNUSED_PLUGINS = [
  "codemirror",
  "deprecations-manager",
  "donkey",
  "error",
  "py-editor",
  "py-game",
  "py-terminal",
];

/**
 * Start the worker, up to the point where it waits for its `Parts` on `port`.
 * @param {Promise<unknown>} script Settles when the worker's Python file is known to be whole.
 * @param {AbortSignal} signal Ends the worker.
 * @returns {Promise<{port: MessagePort, ready: Promise<PythonWorker>}>}
 */
export async function launch(script, signal) {
  const [{ PyWorker, hooks }] = await Promise.all([loadPyScript(), script]);
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    /** @param {unknown} _ @param {Worker} worker */
    const onWorker = (_, worker) => {
      hooks.main.onWorker.delete(onWorker);
      signal.addEventListener("abort", () => worker.terminate());
      worker.onerror = () => {}; // PyScript would log what the rejection already says.
      worker.addEventListener("error", ({ message }) => {
        reject(new PythonFailure("crashed", { cause: message }));
      });
      worker.addEventListener("message", ({ data, ports: [port] }) => {
        if (data === "parts wanted") resolve({ port, ready });
      });
    };
    hooks.main.onWorker.add(onWorker);
    /** @type {Promise<PythonWorker>} */
    const ready = PyWorker(siteUrl(RUNTIME.script.file), {
      version: siteUrl(RUNTIME.interpreter),
      async: true,
      config: { sync_main_only: true },
    });
    // Before it asks for its parts, all that the worker does is to import the interpreter.
    ready.catch((cause) => {
      reject(new PythonFailure("missing", { file: RUNTIME.interpreter, cause }));
    });
  });
}

async function loadPyScript() {
  // PyScript reads these as it loads, and would otherwise fetch an editor and a terminal.
  for (const tag of ["py-config", "mpy-config"]) {
    if (document.querySelector(tag)) continue;
    const config = document.createElement(tag);
    config.textContent = JSON.stringify({ plugins: UNUSED_PLUGINS.map((name) => `!${name}`) });
    document.head.append(config);
  }
  // All are asked for at once. Each imports those before it, so the first to fail is at fault.
  const loads = await withoutDatabase(() =>
    Promise.allSettled(RUNTIME.pyscript.map((file) => import(siteUrl(file)))),
  );
  const modules = loads.map((load, index) => {
    if (load.status === "fulfilled") return load.value;
    throw new PythonFailure("missing", { file: RUNTIME.pyscript[index], cause: load.reason });
  });
  await customElements.whenDefined("py-script");
  return modules.at(-1);
}

/**
 * As it loads, PyScript opens a database for a feature that we do not use. That would leave a
 * trace on the device, and throw where storage is denied, so it gets one that never opens.
 * The store goes on opening its own meanwhile.
 * @template T
 * @param {() => Promise<T>} load
 */
async function withoutDatabase(load) {
  const factory = attempt(() => indexedDB, undefined);
  if (!factory) Object.defineProperty(globalThis, "indexedDB", { value: {}, configurable: true });
  const open = factory?.open.bind(factory);
  /** @param {string} name @param {number} [version] */
  const onlyOurs = (name, version) => {
    if (!name.startsWith(PREFIX)) return {};
    return /** @type {IDBFactory["open"]} */ (open)(name, version);
  };
  Object.assign(indexedDB, { open: onlyOurs });
  try {
    return await load();
  } finally {
    Reflect.deleteProperty(indexedDB, "open");
  }
}
