// Keeps one whole release on the device, and serves it with or without the host.

import { cacheNames, setCacheNameDetails } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { original } from "./checksum.js";
import { keepOwnFile, keptOwnFile, routeOwnFiles, SETTINGS } from "./own-files.js";
import { cachePrefix, IS_IDLE, IS_WHOLE, REFILL, TAKE_OVER } from "./protocol.js";

/** @typedef {(typeof RELEASE_FILES)[number] & { sha256?: string }} ReleaseFile */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const ANSWER_TIME = 1500;
const DOWNLOADS_AT_ONCE = 4;

setCacheNameDetails({ prefix: cachePrefix(scope), precache: "release", suffix: "files" });

// The librarians' page asks what the host itself sends.
worker.addEventListener("fetch", (event) => {
  if (event.request.cache === "no-store") event.stopImmediatePropagation();
});

/**
 * A host half-way through an upload must not give us files of another release. A host may add to a
 * page, so a page need only carry the stamp of its revision.
 * @param {ReleaseFile} file @param {Response} response
 */
async function isRight({ sha256, revision }, response) {
  if (!response.ok) return false;
  if (!sha256) return (await response.clone().text()).includes(revision ?? "");
  return Boolean(await original(new Uint8Array(await response.clone().arrayBuffer()), sha256));
}

/** @param {ReleaseFile} file */
async function fetchChecked(file) {
  // An asset's name changes with its content, so the copy that the page has just downloaded will
  // do, unless it was cut off.
  /** @type {RequestCache[]} */
  const tries = file.revision ? ["reload"] : ["default", "reload"];
  for (const cache of tries) {
    const response = await fetch(scope + file.url, { cache });
    // A page may not be answered with a response that was redirected.
    if (await isRight(file, response)) {
      return response.redirected ? new Response(response.body, response) : response;
    }
  }
  throw new Error(`${file.url} is missing, or not this release's`);
}

// Workbox answers from the cache and clears out old releases. We fill it, because Workbox fetches
// one file at a time, only while installing, and with a check that other line ends would fail.
const release = new PrecacheController();
release.addToCacheList(RELEASE_FILES);
// Only our own files are answered. A host's other pages, or a copy in a sub-folder, pass by.
registerRoute(new PrecacheRoute(release, { ignoreURLParametersMatching: [/.*/] }));
routeOwnFiles();

/** @param {ReleaseFile} file */
const keyOf = ({ url }) => release.getCacheKeyForURL(url) ?? url;

async function missingFiles() {
  const cache = await caches.open(cacheNames.precache);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  return RELEASE_FILES.filter((file) => !kept.has(keyOf(file)));
}

/** Fetch whatever the device lacks. Rejects if a file of the release cannot be had. @param {string[]} ownFiles */
async function fill(ownFiles) {
  const [cache, waiting] = await Promise.all([caches.open(cacheNames.precache), missingFiles()]);
  async function work() {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      await cache.put(keyOf(file), await fetchChecked(file));
    }
  }
  const jobs = [...ownFiles.map(keepOwnFile), ...Array.from({ length: DOWNLOADS_AT_ONCE }, work)];
  await Promise.allSettled(jobs);
  await Promise.all(jobs);
}

/** @param {boolean} mayFetch @param {string[]} ownFiles */
async function isWhole(mayFetch, ownFiles) {
  try {
    if (mayFetch) await fill([SETTINGS, ...ownFiles]);
    const own = await Promise.all(ownFiles.map((name) => keptOwnFile(scope + name)));
    return own.every(Boolean) && (await missingFiles()).length === 0;
  } catch {
    return false; // The host is away, or the device is full.
  }
}

/**
 * Where it can, the browser takes a page's parts from the cache without waking us for each.
 * @param {ExtendableEvent & { addRoutes?: (rules: object[]) => Promise<void> }} install
 */
async function answerAssetsDirectly(install) {
  const rules = ["script", "style", "image", "font"].map((requestDestination) => ({
    condition: { urlPattern: "assets/*", requestDestination },
    source: { cacheName: cacheNames.precache },
  }));
  // If it refuses, we answer them ourselves.
  await install.addRoutes?.(rules).catch(() => {});
}

worker.addEventListener("install", (event) => {
  // The first visit read its settings before we were here to keep them.
  event.waitUntil(Promise.all([answerAssetsDirectly(event), fill([SETTINGS])]));
});
worker.addEventListener("activate", (event) => {
  release.activate(event);
  // Release 1 kept 14 MB of Python's memory there.
  event.waitUntil(caches.delete(`${cachePrefix(scope)}-python`));
  event.waitUntil(worker.clients.claim());
});
worker.addEventListener("message", (event) => {
  const { data, ports } = event;
  if (data === TAKE_OVER) event.waitUntil(takeOverIfAllIdle());
  if ([IS_WHOLE, REFILL].includes(data?.question)) {
    const answering = isWhole(data.question === REFILL, data.ownFiles);
    event.waitUntil(answering.then((answer) => ports[0]?.postMessage(answer)));
  }
});

async function takeOverIfAllIdle() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const tables = tabs.filter((tab) => ["", "index", "index.html"].some((url) => isFor(tab, url)));
  if ((await Promise.all(tables.map(isIdle))).every(Boolean)) await worker.skipWaiting();
}

/** A frozen or starting tab gives no answer, and may hold a match. @param {Client} tab */
function isIdle(tab) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    tab.postMessage(IS_IDLE, [port2]);
    setTimeout(resolve, ANSWER_TIME, false);
  });
}

/** @param {{url: string}} request @param {string} file */
function isFor({ url }, file) {
  return url.replace(/[?#].*/, "") === scope + file;
}
