// What a match adds to the progress of the people at this device.

import { changeProgress, progressOf } from "./players.js";
import { withRound, withStars } from "./progress.js";

/** @import { FocusScreen } from "../../../generated/focus/protocol.js" */

/** A friend who has given no name has no progress to keep. @param {FocusScreen} screen */
function namesHere({ players, seats }) {
  const names = players.filter(({ seat }) => seats.includes(seat)).map(({ name }) => name);
  return [...new Set(names.filter((name, index) => name || !index))];
}

/** A day played by other rules has a first try too, but is not in the calendar. @param {FocusScreen} screen */
function dayKey({ frame: { day }, view: { options } }) {
  return day && (day.counts ? day.date : `${day.date}-${options.mode}-${options.secrets}`);
}

/** @param {FocusScreen} screen */
export function recordMove(screen) {
  const { view, steps } = screen;
  const [day, name] = [dayKey(screen), view.options.casebook];
  const hasRoundEnded = view.log.some((e) => e.kind === "reveal" && steps.some((s) => s.n === e.n));
  const stars = view.stars?.filter(({ won }) => won).length;
  const now = {
    scores: view.scores,
    isClosed: Boolean(view.outcome),
    isComposed: Boolean(view.options.layouts),
  };
  for (const player of hasRoundEnded ? namesHere(screen) : []) {
    if (day) changeProgress(player, (progress) => withRound(progress, day, now));
    if (name && stars) changeProgress(player, (progress) => withStars(progress, name, stars));
  }
}

/** The first try at this day's case, if this match is another one. @param {FocusScreen} screen */
export function earlierTry(screen) {
  const [day, [name]] = [dayKey(screen), namesHere(screen)];
  const first = day && name !== undefined ? progressOf(name).days[day] : undefined;
  return first && first.scores.join() !== screen.view.scores.join() ? first : null;
}
