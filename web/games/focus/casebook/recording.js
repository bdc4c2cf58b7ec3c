// What a match adds to the progress of the people at this device.

import { changeProgress, progressOf } from "../../../platform/players/players.js";
import { isSameTry, sum, withBest, withTry } from "../../../platform/players/progress.js";
import { playersAt } from "../../../platform/players/seats.js";
import { keepDayRecord } from "./day-records.js";

/** @import { FocusScreen } from "../../../generated/focus/protocol.js" */

/** @param {FocusScreen} screen */
const tryOf = ({ id, progress: { scores, is_closed, is_composed } }) => ({
  scores,
  isClosed: is_closed,
  isComposed: is_composed,
  match: id,
});

/** Doing it twice changes nothing. @param {FocusScreen} screen */
export function recordProgress(screen) {
  const { day, case: name, stars, scores } = screen.progress;
  for (const [seat, { id }] of Object.entries(playersAt(screen))) {
    if (day && scores.length)
      changeProgress(id, "focus", (now) => withTry(now, day.key, tryOf(screen)));
    if (name && stars[seat])
      changeProgress(id, "focus", (now) => withBest(now, "stars", name, stars[seat]));
    if (day && screen.view.outcome && !earlierTry(screen, id)) keepDayRecord(screen.id);
  }
}

/** A player's first try at this day's case, if this match is another one. @param {FocusScreen} screen */
export function earlierTry(screen, player = Object.values(playersAt(screen))[0]?.id) {
  const { day } = screen.progress;
  const first = day && player ? progressOf(player, "focus").days[day.key] : undefined;
  return first && !isSameTry(first, tryOf(screen)) ? first : null;
}

/** @param {FocusScreen} screen @param {string} [player] */
export function firstTryText(screen, player) {
  const first = earlierTry(screen, player);
  return first ? { id: "focus-day-first", args: { score: sum(first.scores) } } : undefined;
}
