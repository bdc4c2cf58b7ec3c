// What a match adds to the progress of the players at this device.

import { changeProgress, progressOf } from "../platform/players/players.js";
import { withBest } from "../platform/players/progress.js";
import { playersAt, SEATS } from "../platform/players/seats.js";

/** @import { AnyScreen } from "../generated/protocol.js" */
/** @import { Extras } from "./types.js" */

/** @param {AnyScreen} screen @param {Extras} extras */
export function record(screen, extras) {
  extras.record?.(screen);
  recordPicture(screen);
  const [{ game, ranking }, score] = [screen, screen.view.outcome?.score];
  if (!ranking || !score) return;
  for (const { id } of Object.values(playersAt(screen))) {
    if (extras.practice?.(screen, id)) continue;
    changeProgress(id, game, (progress) => withBest(progress, "scores", ranking, score));
  }
}

/** The winners keep the scene of the ending. @param {AnyScreen} screen */
function recordPicture(screen) {
  const name = screen.words.ending?.picture?.replace(/^ending-/, "");
  if (!name) return;
  for (const [seat, { id }] of Object.entries(playersAt(screen))) {
    if (screen.view.outcome?.winners.includes(seat))
      changeProgress(id, screen.game, (progress) => withBest(progress, "album", name));
  }
}

/** Whether what was played elsewhere counts here. Someone else's match that is only looked at does not. @param {AnyScreen} screen */
export const isOwn = ({ id, players }) =>
  Boolean(SEATS.get(id)) || players.some(({ kind }) => kind === "away" || kind === "remote");

/** The best of those here, in this kind of match. @param {AnyScreen} screen */
export function bestScore(screen) {
  const all = Object.values(playersAt(screen)).map(({ id }) => progressOf(id, screen.game).scores);
  return Math.max(0, ...all.map((scores) => scores[screen.ranking ?? ""] ?? 0));
}
