import { offered } from "./state.js";

/** @import { Display, State } from "./types.js" */

/**
 * What drawing may read, worked out from the state.
 * @param {State} state
 * @param {Pick<Display, "parameters" | "dispatch"> & { seatName(seat: string): string }} page
 * @returns {Display}
 */
export function displayOf(state, { parameters, dispatch, seatName }) {
  const { screen, mode } = state;
  const acting = "acting" in mode ? mode.acting : null;
  const offers = offered(state);
  const selection = mode.name === "choosing" ? mode.selection : [];
  const chosen = selection.at(-1) ?? null;
  const presses = screen.hint?.presses ?? [];
  return {
    ...state,
    view: screen.view,
    acting,
    frame: acting ? acting.frame : screen.frame,
    log: acting?.log ?? screen.view.log.filter(({ n }) => !screen.result || n <= screen.result),
    offers,
    selection,
    chosen,
    next: offers.filter((o) => o.seat === screen.actor && o.after === (chosen?.move ?? null)),
    parameters,
    dispatch,
    isHinted: ({ seat, move }) =>
      seat === screen.actor && presses.includes(move) && !selection.some((o) => o.move === move),
    name: (seat) => screen.players.find((player) => player.seat === seat)?.name || seatName(seat),
  };
}
