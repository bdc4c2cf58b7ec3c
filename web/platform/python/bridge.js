// The page's one way to Python: a string goes in, and a string comes back.

import { unlessItKillsTheTab } from "./crashes.js";
import { download } from "./download.js";
import { PythonFailure } from "./failure.js";
import { launch } from "./launch.js";
import { unlessStalled } from "./watchdog.js";

const DOWNLOAD_PATIENCE = 30;
const PYTHON_PATIENCE = 90;
// The rest of the progress bar is Python starting.
const DOWNLOAD_SHARE = 0.9;

/**
 * Start Python in a worker. This rejects with a `PythonFailure`, and never hangs.
 * @param {{onProgress?: (fraction: number) => void, signal?: AbortSignal}} [options] `signal` ends it.
 * @returns {Promise<(text: string) => Promise<string>>} Calls `game.session.service.answer`.
 */
export async function startPython({ onProgress = () => {}, signal } = {}) {
  if (!canRunPyodide()) throw new PythonFailure("no-wasm");
  const stop = new AbortController();
  signal?.addEventListener("abort", () => stop.abort());
  try {
    const worker = await start(onProgress, stop.signal);
    onProgress(1);
    return (text) =>
      worker.sync.answer(text).catch((error) => {
        throw asFailure(error);
      });
  } catch (error) {
    stop.abort();
    throw asFailure(error);
  }
}

/** @param {(fraction: number) => void} onProgress @param {AbortSignal} signal */
async function start(onProgress, signal) {
  const [{ port, ready }, delivery] = await unlessStalled(DOWNLOAD_PATIENCE, async (alive) => {
    const { parts, script } = downloadAll(signal, (fraction) => {
      alive();
      onProgress(fraction * DOWNLOAD_SHARE);
    });
    return Promise.all([launch(script, signal), parts]);
  });
  const run = async () => {
    port.postMessage(delivery, [delivery.stdlib, ...Object.values(delivery.files)]);
    const worker = await ready;
    // PyScript calls a worker ready even when its Python file has raised.
    if (!(await worker.sync.started())) throw new PythonFailure("crashed");
    return worker;
  };
  return unlessItKillsTheTab(() => unlessStalled(PYTHON_PATIENCE, run));
}

/** An iPad calls itself a Mac, and only its page, not a worker, can see that it has a touch screen. */
const isIos = () =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/** @param {AbortSignal} signal @param {(fraction: number) => void} onProgress */
function downloadAll(signal, onProgress) {
  let total = 0;
  let received = 0;
  /** @type {<T>(wanted: RuntimeFile, read: (response: Response) => Promise<T>) => Promise<T>} */
  const get = (wanted, read) => {
    let best = 0;
    total += wanted.size;
    /** @param {number} bytes */
    const count = (bytes) => {
      const gain = Math.max(0, Math.min(bytes, wanted.size) - best);
      best += gain;
      received += gain;
      onProgress(received / total);
    };
    return download(wanted, read, count, signal);
  };
  /** @param {RuntimeFile} wanted */
  const bytes = (wanted) => get(wanted, (response) => response.arrayBuffer());

  const script = bytes(RUNTIME.script);
  const parts = Promise.all([
    get(RUNTIME.pyodide, (response) => response.text()),
    get(RUNTIME.wasm, (response) => WebAssembly.compileStreaming(response)),
    bytes(RUNTIME.stdlib),
    bytes(RUNTIME.wheel),
    bytes(RUNTIME.bytecode),
    script,
  ]).then(([pyodide, wasm, stdlib, wheel, bytecode]) => {
    const wheelName = RUNTIME.wheel.file.replace(/.*\/(.*)bin$/, "$1whl");
    const files = { [wheelName]: wheel, "bytecode.zip": bytecode };
    return { pyodide, wasm, stdlib, files, isIos: isIos() };
  });
  return { parts, script };
}

function canRunPyodide() {
  const needed = ["WebAssembly", "Worker", "DecompressionStream"];
  // Tag is part of exception handling, which came years after WebAssembly itself.
  return needed.every((name) => Reflect.get(globalThis, name)) && "Tag" in WebAssembly;
}

/** @param {unknown} cause */
function asFailure(cause) {
  if (cause instanceof PythonFailure) return cause;
  const refused = cause instanceof WebAssembly.CompileError;
  return new PythonFailure(refused ? "no-wasm" : "crashed", { cause });
}
