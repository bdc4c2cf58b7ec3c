// The library's own files, in the service worker: they come from the host while it answers, and
// from their last copy when it does not.

import { registerRoute } from "workbox-routing";
import { NetworkFirst } from "workbox-strategies";
import { cachePrefix } from "./protocol.js";

export const SETTINGS = "settings.json";
// The script is in the site's folder.
const SCOPE = new URL("./", location.href).href;
const CACHE = `${cachePrefix(SCOPE)}-settings`;

/** @param {string} url */
const withoutQuery = (url) => url.replace(/[?#].*/, "");

/** @param {string} url */
const isOwnFile = (url) =>
  url.startsWith(SCOPE) &&
  /^(settings|[^/]+\.[a-z]+)\.json$/.test(withoutQuery(url).slice(SCOPE.length));

/** @param {string} url */
export const keptOwnFile = (url) => caches.match(withoutQuery(url), { cacheName: CACHE });

/** Anything else is an error of the host's. @param {Response} response */
const isAnswer = ({ ok, status }) => ok || [404, 410].includes(status);

/** @param {Response} response */
const looksLikeJson = async (response) =>
  response.ok && /^\s*\{/.test(await response.clone().text());

/**
 * Whether an answer may replace the kept copy. "There is none" does, but only from a host that
 * still has the release: one that is down for maintenance says so of every address.
 * @param {string} url @param {Response} response
 */
async function isBelieved(url, response) {
  if (!isAnswer(response)) return false;
  if (!(await keptOwnFile(url))?.ok || (await looksLikeJson(response))) return true;
  return fetch(`${SCOPE}release.json`, { cache: "no-store" }).then(looksLikeJson, () => false);
}

/** The host's answer if it is believed, and else the kept copy. @param {string} url @param {Response} response */
const orKept = async (url, response) =>
  (await isBelieved(url, response)) ? response : ((await keptOwnFile(url)) ?? response);

/** For a file that no page has asked us for yet. @param {string} name */
export async function keepOwnFile(name) {
  const url = SCOPE + name;
  const response = await fetch(url, { cache: "no-cache" }).catch(() => null);
  if (response && (await isBelieved(url, response)))
    await (await caches.open(CACHE)).put(url, response);
}

export function routeOwnFiles() {
  const strategy = new NetworkFirst({
    cacheName: CACHE,
    networkTimeoutSeconds: 1,
    fetchOptions: { cache: "no-cache" },
    plugins: [
      {
        cacheKeyWillBeUsed: async ({ request }) => withoutQuery(request.url),
        cacheWillUpdate: async ({ response }) => (isAnswer(response) ? response : null),
        fetchDidSucceed: ({ request, response }) => orKept(request.url, response),
      },
    ],
  });
  registerRoute(({ url }) => isOwnFile(url.href), strategy);
}
