import { hasText, loadTexts, t } from "../../../platform/language/texts.js";
import { casebookTexts } from "./texts.js";

/** @param {any} summary */
export function matchTitle({ view: { options }, results, progress, frame }) {
  const title = `focus-case-${options?.casebook}`;
  if (hasText(title)) return t(title);
  // Whatever shows it is drawn again once the cases' titles have come.
  if (options?.casebook) loadTexts(casebookTexts).catch(() => {});
  const day = (results ?? progress ?? frame)?.day;
  const mode = `focus-mode-${options?.mode}`;
  return day ? t("focus-day") : String(options?.deck?.title ?? (hasText(mode) ? t(mode) : ""));
}
