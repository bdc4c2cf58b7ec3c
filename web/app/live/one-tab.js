import { t } from "../../platform/language/texts.js";
import { PREFIX } from "../../platform/site.js";
import { notify } from "../../platform/ui/notices.js";

const PATIENCE_MS = 700;

/**
 * Call `begin` once no other tab hosts this match, and keep the others out until `signal` aborts.
 * @param {string} key @param {AbortSignal} signal @param {() => Promise<void>} begin
 * @returns {Promise<void>} Settles when it has begun, or has said why it waits.
 */
export function hostInOneTab(key, signal, begin) {
  // A page without HTTPS has no locks.
  if (!navigator.locks) return begin();
  return new Promise((settle, fail) => {
    const late = setTimeout(() => {
      if (!signal.aborted) notify("link", () => t("live-other-tab"));
      settle();
    }, PATIENCE_MS);
    const hold = async () => {
      clearTimeout(late);
      await begin().then(settle, fail);
      if (!signal.aborted) await new Promise((end) => signal.addEventListener("abort", end));
    };
    navigator.locks.request(`${PREFIX}host-${key}`, { signal }, hold).catch(() => {});
  });
}
