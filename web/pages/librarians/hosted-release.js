// Fetches a release from its host, past the offline copy, and checks each file against its listing.

import { original } from "../../platform/offline/checksum.js";
import { SITE } from "../../platform/prose-page.js";

/** @import { Bytes } from "../../platform/offline/checksum.js" */

/**
 * @typedef {object} HostedFile
 * @property {Bytes | null} bytes The release's own bytes, if the host has them.
 * @property {"unreachable" | "missing" | "changed" | null} fault
 * @property {Headers | null} headers
 *
 * @typedef {{ version: string, files: string[], sha256: Record<string, string> }} Listing
 */

export const LISTING = "release.json";
const AT_ONCE = 4;
const ANSWER_PATIENCE = 20_000;
// Enough for the largest file on a very slow line.
const FILE_PATIENCE = 600_000;

/** Whether a file is only a smaller copy of another, which the games can do without. @param {string} name */
export const isCompressedCopy = (name) => /\.(gz|br)$/.test(name);

/** @param {string} url @returns Null if the host gave no whole answer. */
export async function fetchBytes(url, patience = ANSWER_PATIENCE) {
  try {
    // The service worker lets this kind of request go by.
    const response = await fetch(url, { cache: "no-store", signal: AbortSignal.timeout(patience) });
    const bytes = new Uint8Array(await response.arrayBuffer());
    return { isFound: response.ok, headers: response.headers, bytes };
  } catch {
    return null;
  }
}

/** @returns {Promise<Listing | "unreachable" | "missing">} */
export async function fetchListing() {
  const answer = await fetchBytes(SITE + LISTING);
  if (!answer) return "unreachable";
  try {
    const listing = JSON.parse(new TextDecoder().decode(answer.bytes));
    const isWhole = listing.files.includes("index.html") && listing.sha256["index.html"];
    return isWhole ? listing : "missing";
  } catch {
    return "missing";
  }
}

/** A page that its host has added to, as it was: its compressed copy is beyond the host's reach. @param {string} url @param {string} sum */
async function pageBeforeAdditions(url, sum) {
  const copy = (await fetchBytes(`${url}.gz`))?.bytes ?? new Uint8Array();
  const unpacking = new Blob([copy]).stream().pipeThrough(new DecompressionStream("gzip"));
  // Some hosts have the browser unpack it on the way.
  const page = await new Response(unpacking).arrayBuffer().catch(() => copy.buffer);
  return original(new Uint8Array(page), sum);
}

/** @param {Bytes} page */
const revisionOf = (page) =>
  /<meta(?=[^>]*name="revision")[^>]*content="(\w+)"/.exec(new TextDecoder().decode(page))?.[1];

/** @param {string} url @param {string} sum @returns {Promise<HostedFile>} */
async function fetchFile(url, sum) {
  const answer = await fetchBytes(url, FILE_PATIENCE);
  if (!answer) return { bytes: null, fault: "unreachable", headers: null };
  if (!answer.isFound) return { bytes: null, fault: "missing", headers: null };
  let bytes = await original(answer.bytes, sum);
  if (!bytes && url.endsWith(".html") && /<\/html>/i.test(new TextDecoder().decode(answer.bytes))) {
    const page = await pageBeforeAdditions(url, sum);
    if (page && revisionOf(page) === revisionOf(answer.bytes)) bytes = page;
  }
  return { bytes, fault: bytes ? null : "changed", headers: answer.headers };
}

/** The good files so far, by checksum and name, so that the zip need not fetch them again. @type {Map<string, HostedFile>} */
const fetched = new Map();

/**
 * @param {Listing} listing @param {string[]} names
 * @param {{ onProgress(done: number): void, mayReuse?: boolean }} how
 */
export async function fetchFiles({ sha256 }, names, { onProgress, mayReuse = false }) {
  /** @type {Map<string, HostedFile>} */
  const files = new Map();
  const waiting = [...names];
  async function work() {
    for (let name = waiting.pop(); name; name = waiting.pop()) {
      const key = sha256[name] + name;
      const file = (mayReuse && fetched.get(key)) || (await fetchFile(SITE + name, sha256[name]));
      if (file.bytes) fetched.set(key, file);
      files.set(name, file);
      onProgress(files.size / names.length);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return files;
}

/** @param {Map<string, HostedFile>} files @param {(file: HostedFile, name: string) => unknown} test */
export const namesWhere = (files, test) =>
  [...files].flatMap(([name, file]) => (test(file, name) ? name : [])).sort();
