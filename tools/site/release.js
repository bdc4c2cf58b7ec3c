// Adds what depends on every other file: the service worker, compressed copies and release.json.

import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { addCompressedCopies } from "./compress.js";
import { addServiceWorker } from "./offline.js";
import { addListing, runStep, writeSite } from "./output.js";

await runStep(async (plan) => {
  /** @type {import("./output.js").Site} */
  const site = new Map();
  for (const entry of readdirSync(plan.out, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile())
      site.set(relative(plan.out, path).replaceAll("\\", "/"), readFileSync(path));
  }
  const written = [...site.keys()];
  await addServiceWorker(site);
  await addCompressedCopies(site);
  addListing(site, plan);
  for (const file of written) site.delete(file);
  writeSite(site, plan);
});
