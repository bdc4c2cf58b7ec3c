import { t } from "../../../platform/language/texts.js";
import { query } from "../../../platform/parameters.js";
import { sum } from "../../../platform/players/progress.js";
import { dayName, dayParameters } from "./days.js";
import { earlierTry } from "./recording.js";

const SQUARES = 5;
const POINTS_A_SQUARE = 4;

/** @param {number} score */
function row(score) {
  const filled = Math.min(SQUARES, Math.ceil(score / POINTS_A_SQUARE));
  return `${"■".repeat(filled)}${"□".repeat(SQUARES - filled)} ${score}`;
}

/**
 * A row for each round, from its points alone, so it names no card and no place.
 * @param {string} day @param {{ scores: number[], isComposed: boolean }} result
 * @param {import("../../../platform/types.js").Parameters} [rules] Where they are not the day's usual ones.
 */
export function sharedResult(day, { scores, isComposed }, rules) {
  const address = query({ ...dayParameters(day, isComposed), ...rules });
  return [
    t("focus-day-result", { date: dayName(day) }),
    ...scores.map(row),
    t("focus-points-won", { score: sum(scores) }),
    `${location.origin}${location.pathname}?${address}`,
  ].join("\n");
}

/** Of a day, it is always the first try. @param {import("../../../generated/focus/protocol.js").FocusScreen} screen */
export function resultToShare(screen) {
  const { day, scores, is_composed } = screen.progress;
  if (!day) return undefined;
  const result = earlierTry(screen) ?? { scores, isComposed: is_composed };
  return sharedResult(day.date, result, day.rules);
}
