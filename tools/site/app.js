// What lets the site be installed as an app: its manifest and icons.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { iconSvg } from "./icons.js";
import { addAsset, cached, hash, PACKAGES } from "./output.js";

const COLOUR = "#1f3a34";

/** @typedef {{rel: string, file: string, type?: string}} AppLink */

/**
 * @param {import("./output.js").Site} site @param {import("./output.js").Plan} plan
 * @returns {Promise<AppLink[]>} What every page links to.
 */
export async function addAppFiles(site, plan) {
  const die = iconSvg("fluent-emoji-flat:game-die");
  // The margin keeps the die whole when a launcher crops the icon to a circle.
  const tile = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 -10 52 52">
    <rect x="-10" y="-10" width="52" height="52" fill="${COLOUR}"/>${die}</svg>`;
  /** @type {Promise<void> | undefined} */
  let renderer;
  const icons = [];
  for (const size of [192, 512]) {
    const png = await cached(plan, `${hash(tile)}-${size}.png`, async () => {
      renderer ??= initWasm(readFileSync(join(PACKAGES, "@resvg/resvg-wasm/index_bg.wasm")));
      await renderer;
      return new Resvg(tile, { fitTo: { mode: "width", value: size } }).render().asPng();
    });
    const src = addAsset(site, `icon-${size}-[hash].png`, png);
    icons.push({ src, sizes: `${size}x${size}`, type: "image/png" });
  }
  const manifest = {
    name: "Ludothèque",
    short_name: "Ludothèque",
    start_url: "./index.html",
    scope: "./",
    display: "standalone",
    background_color: COLOUR,
    theme_color: COLOUR,
    icons: [...icons, ...icons.map((icon) => ({ ...icon, purpose: "maskable" }))],
  };
  site.set("manifest.json", Buffer.from(JSON.stringify(manifest)));
  const kiosk = { ...manifest, start_url: "./index.html?kiosk=1" };
  site.set("manifest-kiosk.json", Buffer.from(JSON.stringify(kiosk)));
  const favicon = addAsset(site, "icon-[hash].svg", Buffer.from(die));
  return [
    { rel: "manifest", file: "manifest.json" },
    { rel: "icon", file: icons[0].src, type: "image/png" },
    { rel: "icon", file: favicon, type: "image/svg+xml" },
    { rel: "apple-touch-icon", file: icons[0].src },
  ];
}
