import { changeProgress, currentPlayer, progressOf } from "./players.js";
import { withBest } from "./progress.js";
import { playersAt } from "./seats.js";

/** @import { AnyScreen } from "../../generated/protocol.js" */

/** @param {AnyScreen} screen */
function learners(screen) {
  const here = Object.values(playersAt(screen));
  return here.length ? here : [currentPlayer()];
}

/** Whether a lesson that is given once is still to come for someone here. @param {AnyScreen} screen @param {string} name */
export const isNew = (screen, name) =>
  learners(screen).some(({ id }) => !progressOf(id, screen.game).lessons[name]);

/** @param {AnyScreen} screen @param {string} name */
export function markLearned(screen, name) {
  for (const { id } of learners(screen)) {
    changeProgress(id, screen.game, (progress) => withBest(progress, "lessons", name));
  }
}
