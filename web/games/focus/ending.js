// What is said and offered at the end of a match.

import { CASES } from "../../generated/focus/cases.js";
import { t } from "../../platform/language/texts.js";
import { sum } from "./casebook/progress.js";
import { earlierTry } from "./casebook/recording.js";
import { sharedResult } from "./casebook/share.js";
import { revealText } from "./words.js";

/** @import { Ending } from "../../table/types.js" */
/** @import { FocusDisplay } from "./types.js" */

/** Three rounds end on their sum, since the last one may have been lost. @param {FocusDisplay} display */
function title({ view: { outcome, rounds } }) {
  if (!outcome?.winners.length) return t("focus-lost");
  return rounds > 1 ? t("focus-scored", { score: outcome.score }) : t("focus-won");
}

/** @param {FocusDisplay} display */
function share({ screen, view, frame: { day } }) {
  if (!day) return undefined;
  const { mode, secrets, layouts } = view.options;
  const result = earlierTry(screen) ?? { scores: view.scores, isComposed: Boolean(layouts) };
  return sharedResult(day.date, result, day.counts ? {} : { mode, secrets: String(secrets) });
}

/** @param {FocusDisplay} display */
function nextCase({ view, screen }) {
  const index = CASES.findIndex(({ name }) => name === view.options.casebook);
  const next = index >= 0 && view.outcome?.winners.length ? CASES[index + 1] : undefined;
  const seats = screen.players.map(({ kind }) => kind).join();
  const parameters = next && { game: screen.game, seats, casebook: next.name };
  return parameters && { label: t("focus-next-case"), parameters };
}

/** @param {FocusDisplay} display @returns {Ending} */
export function ending(display) {
  const { outcome, rounds, options, chances_left: chances } = display.view;
  const { rank } = display.frame;
  const first = earlierTry(display.screen);
  const isForPoints = rounds === 1 && chances === undefined && outcome?.score;
  const sentences = [
    revealText(display),
    options.casebook && outcome?.score && t(`focus-solution-${options.casebook}`),
    rank && t("focus-rank", { rank: t(`focus-rank-${rank.name}`) }),
    rank?.next_at && t("focus-rank-next", { score: rank.next_at }),
    isForPoints && t("focus-points-left", { score: outcome.score }),
    first && t("focus-day-first", { score: sum(first.scores) }),
  ];
  const detail = sentences.filter(Boolean).join(" ");
  return { title: title(display), detail, share: share(display), next: nextCase(display) };
}
