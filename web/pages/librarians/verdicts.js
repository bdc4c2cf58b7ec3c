import { html } from "lit-html";
import { t } from "../../platform/language/texts.js";

/**
 * @typedef {object} Verdict
 * @property {string} name What it is about.
 * @property {boolean | null} hasPassed Null if nothing was checked, so that it is never green.
 * @property {string} text
 */

/** @param {Verdict} verdict */
function line({ name, hasPassed, text }) {
  const word = hasPassed ? t("librarians-good") : t("librarians-to-fix");
  return html`
    <li data-check=${name} data-passed=${hasPassed ?? "unknown"}>
      ${hasPassed === null ? "" : html`<strong>${word}</strong>`} ${text}
    </li>`;
}

/** @param {Verdict[]} verdicts */
export const verdictLines = (verdicts) => verdicts.map(line);

const NAMED_AT_MOST = 5;

/** The first few, and how many more there are. @param {string[]} names */
export const someOf = (names) =>
  names.slice(0, NAMED_AT_MOST).join(", ") +
  (names.length > NAMED_AT_MOST ? ` (+${names.length - NAMED_AT_MOST})` : "");
