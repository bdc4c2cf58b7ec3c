// Makes all that the pages load, and tells pages.py where it is.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { addAppFiles } from "./app.js";
import { bundle } from "./bundle.js";
import { iconSvg } from "./icons.js";
import { addAsset, runStep, writeSite } from "./output.js";
import { addPictures, inkedSvg } from "./pictures.js";
import { addRuntime, addServiceWorker } from "./runtime.js";

/** @param {string} name */
function inlineIcon(name) {
  // Focus's cards look as they do on its table, at the size of the other set's pictures.
  const svg = name.startsWith("noto:") ? inkedSvg(name, 32) : iconSvg(name);
  return svg.replace("<svg ", '<svg aria-hidden="true" ');
}

await runStep(async (plan) => {
  /** @type {import("./output.js").Site} */
  const site = new Map();
  const runtime = await addRuntime(site, plan);
  const appLinks = await addAppFiles(site, plan);
  /** @type {Record<string, { folder: string, names: string[] }>} */
  const pictures = {};
  /** @type {typeof PICTURE_FOLDERS} */
  const folders = {};
  /** @type {typeof ALBUMS} */
  const albums = {};
  const owners = { ...plan.games, ludotheque: join(plan.source, "platform") };
  for (const [game, folder] of Object.entries(owners)) {
    pictures[game] = await addPictures(site, game, folder);
    folders[game] = pictures[game].folder;
    albums[game] = pictures[game].names.flatMap((name) => /^ending-(.+)/.exec(name)?.[1] ?? []);
  }
  for (const { files } of Object.values(plan.openings)) {
    for (const [way, name] of Object.entries(files)) {
      files[way] = addAsset(site, "openings-[hash].bin", readFileSync(join(plan.runtime, name)));
    }
  }
  const constants = {
    VERSION: plan.version,
    RUNTIME: runtime,
    PICTURE_FOLDERS: folders,
    ALBUMS: albums,
    OPENINGS: plan.openings,
  };
  const { entries, inputs } = await bundle(site, plan, constants);
  await addServiceWorker(site);
  writeSite(site, plan);
  const icons = Object.fromEntries(plan.icons.map((name) => [name, inlineIcon(name)]));
  return { entries, icons, pictures, appLinks, inputs };
});
