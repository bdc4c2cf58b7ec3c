// Builds the service worker around the list of this release's files.

import { join } from "node:path";
import { build } from "esbuild";
import { BROWSERS } from "./bundle.js";
import { hash, sha256, WEB } from "./output.js";

/** @param {import("./output.js").Site} site */
export async function addServiceWorker(site) {
  // Every browser with a service worker takes the .woff2 beside a .woff.
  const urls = [...site.keys()].filter((url) => !url.endsWith(".woff")).sort();
  const files = urls.map((url) => describe(url, /** @type {Buffer} */ (site.get(url))));
  const { outputFiles } = await build({
    entryPoints: [join(WEB, "platform/offline/service-worker.js")],
    bundle: true,
    minify: true,
    target: BROWSERS,
    define: { RELEASE_FILES: JSON.stringify(files), "process.env.NODE_ENV": '"production"' },
    logLevel: "silent",
    write: false,
  });
  site.set("service-worker.js", Buffer.from(outputFiles[0].contents));
}

/** One entry of Workbox's precache list. @param {string} url @param {Buffer} content */
function describe(url, content) {
  if (url.endsWith(".html")) {
    const stamp = /<meta[^>]*name="revision"[^>]*>/.exec(content.toString());
    return { url, revision: stamp?.[0].match(/content="(\w+)"/)?.[1] };
  }
  // With no revision, Workbox takes the copy that the page has just downloaded.
  return {
    url,
    sha256: sha256(content),
    revision: url.startsWith("assets/") ? null : hash(content),
  };
}
