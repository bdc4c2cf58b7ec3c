// The settings form's answers, which last as long as the tab: making a deck means leaving the page.

import { attempt, PREFIX } from "../../platform/site.js";

/** @typedef {Record<string, string>} Texts */

const KEY = `${PREFIX}settings-form`;

/** @param {Texts} inUse What the form was filled with. @param {Texts} answers */
export function keepDraft(inUse, answers) {
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify({ inUse, answers })), undefined);
}

/** None once the host's settings have changed, since those are then the newer. @param {Texts} inUse @returns {Texts} */
export function draftOver(inUse) {
  const draft = attempt(() => JSON.parse(sessionStorage.getItem(KEY) ?? ""), null);
  return JSON.stringify(draft?.inUse) === JSON.stringify(inUse) ? draft.answers : {};
}
