import { eraseOffline, keepOffline } from "../../web/platform/offline/register.js";
import { startPython } from "../../web/platform/python/bridge.js";
import { databaseBackEnd } from "../../web/platform/storage/back-ends.js";
import { STORE_DATABASE } from "../../web/platform/storage/store.js";

async function until(find) {
  for (let tries = 0; tries < 300; tries++) {
    const found = await find();
    if (found) return found;
    await new Promise((done) => setTimeout(done, 100));
  }
  throw new Error(`Never true: ${find}`);
}

window.probe = {
  until,
  eraseOffline,
  database: databaseBackEnd(STORE_DATABASE),
  progress: [],
  statuses: [],
  idle: true,
  lazy: () => import("./lazy.js"),
  text: (lang) => import(`./texts/${lang}/probe.ftl`),
  async start() {
    try {
      probe.ask = await startPython({ onProgress: (fraction) => probe.progress.push(fraction) });
      return { code: "started" };
    } catch ({ code, file, message }) {
      return { code, file, message };
    }
  },
  keepOffline: (ownFiles) =>
    keepOffline({
      ownFiles,
      onStatus: (status) => probe.statuses.push(status),
      isIdle: () => probe.idle,
    }),
};
