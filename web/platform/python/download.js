import { siteUrl } from "../site.js";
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
export async function download({ file, size, isPacked }, read, onBytes, signal) {
  let cause;
  // The second try goes past the browser's cache, which may hold a copy that was cut off.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    let received = 0;
    /** @type {TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>} */
    const counter = new TransformStream({
      transform(part, next) {
        // A host may have ended each line of a text with CR LF.
        received += (file.endsWith(".txt") ? part.filter((byte) => byte !== CR) : part).length;
        onBytes(received);
        next.enqueue(part);
      },
    });
    try {
      const response = await fetch(siteUrl(file), { cache, signal });
      if (!response.ok) throw new Error(`status ${response.status}`);
      const body = response.body?.pipeThrough(counter);
      const content = isPacked ? body?.pipeThrough(new DecompressionStream("gzip")) : body;
      // Only the compiler looks at the type.
      const headers = { "Content-Type": "application/wasm" };
      const result = await read(new Response(content, { headers }));
      if (received !== size) throw new Error(`${received} bytes instead of ${size}`);
      return result;
    } catch (error) {
      if (error instanceof WebAssembly.CompileError) throw error;
      cause = error;
    }
  }
  throw new PythonFailure("missing", { file, cause });
}
