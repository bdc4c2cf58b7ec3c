// What a match adds to the progress of the people at this device.

import { changeProgress, progressOf } from "./players.js";
import { sum, withRound, withStars } from "./progress.js";

/** @import { FocusScreen } from "../../../generated/focus/protocol.js" */

/** A friend who has given no name has no progress to keep. @param {FocusScreen} screen */
function namesHere({ players, seats }) {
  const names = players.filter(({ seat }) => seats.includes(seat)).map(({ name }) => name);
  return [...new Set(names.filter((name, index) => name || !index))];
}

/** @param {FocusScreen} screen */
export function recordMove(screen) {
  const { day, case: name, stars, scores, is_closed, is_composed } = screen.progress;
  const now = { scores, isClosed: is_closed, isComposed: is_composed };
  const { log } = screen.view;
  const hasRoundEnded = log.some(
    (e) => e.kind === "reveal" && screen.steps.some((s) => s.n === e.n),
  );
  for (const player of hasRoundEnded ? namesHere(screen) : []) {
    if (day) changeProgress(player, (progress) => withRound(progress, day.key, now));
    const seat = screen.players.find((p) => p.name === player && screen.seats.includes(p.seat));
    const won = seat && stars[seat.seat];
    if (name && won) changeProgress(player, (progress) => withStars(progress, name, won));
  }
}

/** The first try at this day's case, if this match is another one. @param {FocusScreen} screen */
export function earlierTry(screen) {
  const [{ day, scores }, [name]] = [screen.progress, namesHere(screen)];
  const first = day && name !== undefined ? progressOf(name).days[day.key] : undefined;
  return first && first.scores.join() !== scores.join() ? first : null;
}

/** @param {FocusScreen} screen */
export function firstTryText(screen) {
  const first = earlierTry(screen);
  return first ? { id: "focus-day-first", args: { score: sum(first.scores) } } : undefined;
}
