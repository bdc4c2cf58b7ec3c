// Builds the site. Usage: node site.js PLAN_AS_JSON

import { globSync } from "node:fs";
import { basename, join } from "node:path";
import { addAppFiles } from "./app.js";
import { bundle } from "./bundle.js";
import { addCompressedCopies } from "./compress.js";
import { licences } from "./licences.js";
import { addServiceWorker } from "./offline.js";
import { addListing, write } from "./output.js";
import { readPages, render } from "./pages.js";
import { addPictures } from "./pictures.js";
import { addRuntime } from "./runtime.js";

/** @param {import("./output.js").Plan} plan */
async function build(plan) {
  /** @type {import("./output.js").Site} */
  const site = new Map();
  const pages = readPages(plan);
  const runtime = await addRuntime(site, plan);
  const app = await addAppFiles(site, plan);
  /** @type {typeof PICTURE_FOLDERS} */
  const pictures = {};
  for (const folder of globSync("games/*/", { cwd: plan.source }).sort()) {
    const game = basename(folder);
    pictures[game] = await addPictures(site, game, join(plan.source, folder));
  }
  const constants = { VERSION: plan.version, RUNTIME: runtime, PICTURE_FOLDERS: pictures };
  const { entries, inputs } = await bundle(site, plan, pages, constants);
  const shipped = licences(plan, inputs);
  for (const page of pages) site.set(page.file, Buffer.from(render(page, entries, app, shipped)));
  await addServiceWorker(site);
  await addCompressedCopies(site, plan);

  addListing(site, plan);
  for (const [file, content] of site) write(join(plan.out, file), content);
}

try {
  await build(JSON.parse(process.argv[2]));
} catch (error) {
  console.error(error instanceof TypeError ? error : String(error));
  process.exitCode = 1;
}
