import { t } from "../../../platform/language/texts.js";
import { DeckProblem } from "./deck.js";

/** @param {string} code */
export const deckTexts = (code) => [import(`./texts/${code}/decks.ftl`)];

/** A sentence that names a file, and says what to do about it. @param {unknown} error @param {string} file */
export function describeProblem(error, file) {
  const { code, values } = error instanceof DeckProblem ? error : new DeckProblem("unreadable");
  return t(`deck-problem-${code}`, { ...values, file: file.slice(0, 120) });
}
