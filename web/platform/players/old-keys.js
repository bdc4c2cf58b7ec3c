import { onOtherTab, read } from "../storage/device.js";

const hasOldKeys = () =>
  ["focus-progress", "scores", "focus-notes"].some(read) ||
  /"(name|learned)-/.test(read("preferences") ?? "");

/** Only a device on which release 1 or 2 has been played loads the migration. */
export async function migrateIfNeeded() {
  const stop = onOtherTab(() => hasOldKeys() && run());
  async function run() {
    stop();
    (await import("./migration.js")).migratePlayers();
  }
  if (hasOldKeys()) await run();
}
