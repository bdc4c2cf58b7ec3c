// Which of this device's players take the seats of a new match.

import { findBox } from "../games/games.js";
import { t } from "../platform/language/texts.js";
import { currentPlayer, findPlayer } from "../platform/players/players.js";
import { SEATS, seatPlayers } from "../platform/players/seats.js";

/** @import { Parameters } from "../platform/types.js" */

/** Players' ids by seat, with "" for nobody. @typedef {Record<string, string>} Seating */

/** The current player has the first seat that is played here. @param {Parameters} parameters @returns {Seating} */
export function firstSeating({ game, seats: kinds = "human", players }) {
  const given = kinds.toLowerCase().split(",");
  const seats = findBox(game?.toLowerCase())?.seats({ players: players ?? given.length }) ?? [];
  const here = seats.filter((_, index) => given[index]?.trim() === "human");
  return Object.fromEntries(here.map((seat, index) => [seat, index ? "" : currentPlayer().id]));
}

/** Ask who the others are. @param {Parameters} parameters @returns {Promise<Seating | null>} Nothing, if a question was closed. */
export async function askSeating(parameters) {
  const seating = firstSeating(parameters);
  for (const seat of Object.keys(seating).slice(1)) {
    const { pickPlayer } = await import("../platform/ui/who.js");
    const title = () => t("who-in-seat", { seat: t(`${parameters.game}-seat-${seat}`) });
    const player = await pickPlayer(title, { without: Object.values(seating) });
    if (!player) return null;
    seating[seat] = player.id;
  }
  return seating;
}

/** @param {Seating} seating */
export const namesOf = (seating) =>
  Object.fromEntries(
    Object.entries(seating).map(([seat, id]) => [seat, findPlayer(id)?.name ?? ""]),
  );

/** A match that is new to this device, from a file or a link. @param {import("../generated/protocol.js").AnyScreen} screen */
export function seatReceived(screen) {
  const { id, seats, players, view } = screen;
  const isByMessage = players.some(({ kind }) => kind === "away");
  if (seats.some((seat) => SEATS.get(id)?.[seat])) return;
  // Someone else's finished match wins its reader nothing.
  if (view.outcome && !isByMessage)
    seatPlayers(id, Object.fromEntries(seats.map((seat) => [seat, ""])));
  else if (seats.length === 1) seatPlayers(id, { [seats[0]]: currentPlayer().id });
}
