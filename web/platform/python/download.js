import { attempt, siteUrl } from "../site.js";
import { PythonFailure } from "./failure.js";

const CR = 13;

/**
 * Fetch a file whole, and have `read` take it in while it arrives.
 * @template T
 * @param {RuntimeFile} wanted
 * @param {(response: Response) => Promise<T>} read
 * @param {(bytes: number) => void} onBytes Told how much has come so far.
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export async function download({ file, size }, read, onBytes, signal) {
  let cause;
  // The second try goes past the browser's cache, which may hold a copy that was cut off.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    let result;
    try {
      const response = await fetch(siteUrl(file), { cache, signal });
      if (!response.ok) throw new Error(`status ${response.status}`);
      // Our service worker checked each file as it stored it, and counting again costs a tenth of
      // a second.
      if (cache === "default" && isKept()) {
        const whole = await read(response);
        onBytes(size);
        return whole;
      }
      const copy = response.clone();
      result = read(response);
      result.catch(() => {}); // Judged below, once the file is known to be whole.
      const received = await measure(copy, onBytes, file.endsWith(".txt"));
      if (received !== size) throw new Error(`${received} bytes instead of ${size}`);
    } catch (error) {
      cause = error;
      continue;
    }
    return result;
  }
  throw new PythonFailure("missing", { file, cause });
}

// Plain HTTP and strict frames have no service worker.
const isKept = () =>
  attempt(() => navigator.serviceWorker.controller?.scriptURL, "") === siteUrl("service-worker.js");

/** Compile while downloading, whatever type the host gave. @param {Response} response */
export function compile(response) {
  const type = "application/wasm";
  // The host's own response is better where it will do: browsers cache the code made from it.
  if (response.headers.get("Content-Type") === type) return WebAssembly.compileStreaming(response);
  const retyped = new Response(response.body, { headers: { "Content-Type": type } });
  return WebAssembly.compileStreaming(retyped);
}

/** @param {Response} response */
export function gunzip(response) {
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {Response} response @param {(bytes: number) => void} onBytes @param {boolean} isText */
async function measure(response, onBytes, isText) {
  const reader = response.body?.getReader();
  let received = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    // A host may have ended each line of a text with CR LF.
    received += (isText ? part.value.filter((byte) => byte !== CR) : part.value).length;
    onBytes(received);
  }
  return received;
}
