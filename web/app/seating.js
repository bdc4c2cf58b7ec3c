// Which of this device's players take the seats of a new match.

import { findBox } from "../games/games.js";
import { t } from "../platform/language/texts.js";
import { isSameName } from "../platform/players/looks.js";
import { allPlayers, currentPlayer, findPlayer, isUnused } from "../platform/players/players.js";

/** @import { Seating } from "../platform/players/seats.js" */
/** @import { Parameters } from "../platform/types.js" */

/** The current player has the first seat that is played here. @param {Parameters} parameters @returns {Seating} */
export function firstSeating({ game, seats: kinds = "human", players }) {
  const given = kinds.toLowerCase().split(",");
  const seats = findBox(game?.toLowerCase())?.seats({ players: players ?? given.length }) ?? [];
  const here = seats.filter((_, index) => given[index]?.trim() === "human");
  return Object.fromEntries(here.map((seat, index) => [seat, index ? "" : currentPlayer().id]));
}

/**
 * Ask who plays these seats. Nobody is offered a second one.
 * @param {string} game @param {Seating} known @param {string[]} seats
 * @returns {Promise<Seating | null>} Nothing, if a question was closed.
 */
export async function askSeats(game, known, seats) {
  const seating = { ...known };
  if (!seats.length) return seating;
  const { pickPlayer } = await import("../platform/ui/who.js");
  for (const seat of seats) {
    const title = () => t("who-in-seat", { seat: t(`${game}-seat-${seat}`) });
    const seated = Object.values(seating).map((id) => findPlayer(id)?.id);
    const player = await pickPlayer(title, { isOffered: ({ id }) => !seated.includes(id) });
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

/**
 * The seats of a match from a file or a link, where there is only one player whose it can be.
 * @param {import("../generated/protocol.js").AnyScreen} screen @returns {Seating}
 */
export function soleSeating({ seats, players }) {
  const [only, second] = allPlayers();
  const name = players.find(({ seat }) => seat === seats[0])?.name;
  if (second || !(isUnused() || !name || isSameName(name, only.name))) return {};
  return Object.fromEntries(seats.map((seat, index) => [seat, index ? "" : only.id]));
}
