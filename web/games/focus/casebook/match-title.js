import { hasText, loadTexts, t } from "../../../platform/language/texts.js";
import { casebookTexts } from "./texts.js";

const TWO_SECRETS = new Map([
  ["base", "mycroft"],
  ["sherlock", "master"],
]);

/** @param {any} summary */
export function matchTitle({ view: { options }, results, progress, frame }) {
  const title = `focus-case-${options?.casebook}`;
  if (hasText(title)) return t(title);
  // Whatever shows it is drawn again once the cases' titles have come.
  if (options?.casebook) loadTexts(casebookTexts).catch(() => {});
  const day = (results ?? progress ?? frame)?.day;
  const rules = (options?.secrets === 2 && TWO_SECRETS.get(options.mode)) || options?.mode;
  const mode = `focus-mode-${rules}`;
  return day ? t("focus-day") : String(options?.deck?.title ?? (hasText(mode) ? t(mode) : ""));
}
