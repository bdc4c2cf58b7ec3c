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

/** "There is none" is an answer too, and replaces a file that has been removed. @param {Response} response */
const isAnswer = ({ ok, status }) => ok || status === 404;

/** @param {string} url */
export const keptOwnFile = (url) => caches.match(withoutQuery(url), { cacheName: CACHE });

/** For a file that no page has asked us for yet. @param {string} name */
export async function keepOwnFile(name) {
  const response = await fetch(SCOPE + name, { cache: "no-cache" }).catch(() => null);
  if (response && isAnswer(response)) await (await caches.open(CACHE)).put(SCOPE + name, response);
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
        fetchDidSucceed: async ({ request, response }) =>
          isAnswer(response) ? response : ((await keptOwnFile(request.url)) ?? response),
      },
    ],
  });
  registerRoute(({ url }) => isOwnFile(url.href), strategy);
}
