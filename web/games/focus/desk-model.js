/** @import { DeskModel, FocusDisplay } from "./types.js" */

/** The round whose result is on the desk, if any. @param {FocusDisplay} display */
function revealOf({ acting, screen, view }) {
  if (acting) return acting.event.kind === "reveal" ? acting.event : null;
  return screen.result || view.outcome ? view.last_round : null;
}

/** @param {FocusDisplay} display @returns {DeskModel} */
export function deskModelOf(display) {
  const { view, screen, frame } = display;
  const shape = { columns: frame.columns, gridSize: frame.grid_size };
  const reveal = revealOf(display);
  if (reveal) return { ...shape, ...reveal, reveal };
  const views = screen.all_views ? Object.values(screen.all_views) : [view];
  const secrets = Object.fromEntries(views.flatMap((v) => (v.seat ? [[v.seat, v.secrets]] : [])));
  // A secret that cost a second chance is known to both players.
  for (const { owner, card } of frame.spared) {
    secrets[owner] = [...new Set([...(secrets[owner] ?? []), card])];
  }
  return { ...shape, dealt: frame.dealt, clues: frame.clues, secrets, reveal: null };
}

/** @param {Record<string, number[]>} cardsBySeat @param {number} card */
export const seatsWith = (cardsBySeat, card) =>
  Object.keys(cardsBySeat).filter((seat) => cardsBySeat[seat].includes(card));

/** @param {DeskModel} model @param {number} card */
export const isTaken = (model, card) => seatsWith(model.clues, card).length > 0;
