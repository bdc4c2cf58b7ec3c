// Which player of this device sits in which seat of a match. A record does not say.

import { entries, matchKeys } from "../storage/shelf.js";
import { changeTogether, Kind } from "../storage/store.js";
import { currentPlayer, ensuring, findPlayer, idOfName, playerNamed } from "./players.js";

/** @import { Entry } from "../storage/shelf.js" */
/** @import { Player } from "./players.js" */

/** By match, then by seat. @type {Kind<Record<string, string>>} */
export const SEATS = new Kind("seats");

/** @param {string} key A stored match's key, or its id. */
export const matchId = (key) => key.split(/[-~]/)[0];

/** The matches seated last, which may not be stored here: a guest's never is. @type {Kind<string[]>} */
const LATEST = new Kind("latest");
const LATEST_KEPT = 20;

/** @param {string} key A match's key or id. @param {Record<string, string>} ids By seat. "" is nobody's. */
export function seatPlayers(key, ids) {
  const id = matchId(key);
  const needed = new Set([id, ...matchKeys().map(matchId), ...(LATEST.get("seats") ?? [])]);
  const unneeded = SEATS.ids().filter((other) => !needed.has(other));
  return changeTogether(
    ensuring(currentPlayer().id),
    SEATS.edit(id, (now) => ({ ...now, ...ids })),
    LATEST.edit("seats", (now = []) => [...new Set([id, ...now])].slice(0, LATEST_KEPT)),
    ...unneeded.map((other) => SEATS.edit(other, () => undefined)),
  );
}

/**
 * A seat that nobody was given goes by its name, or else, if it is the first, to the unnamed player.
 * @param {string} key @param {{ seat: string, name: string }[]} seats Those of this device.
 * @returns {Record<string, Player>} By seat. Nobody has two.
 */
export function seated(key, seats) {
  const given = SEATS.get(matchId(key));
  /** @type {Record<string, Player>} */
  const players = {};
  for (const [index, { seat, name }] of seats.entries()) {
    const byName = () => (name || !index) && (playerNamed(name) ?? findPlayer(idOfName(name)));
    const player = given?.[seat] === undefined ? byName() : findPlayer(given[seat]);
    if (player && !Object.values(players).some(({ id }) => id === player.id))
      players[seat] = player;
  }
  return players;
}

/** The players at this device, by seat. @param {import("../../generated/protocol.js").AnyScreen} screen */
export const playersAt = ({ id, players, seats }) =>
  seated(
    id,
    players.filter(({ seat }) => seats.includes(seat)),
  );

/** The players of a stored match, by seat. @param {Entry} entry */
export const playersIn = ({ key, summary }) =>
  seated(key, summary?.players.filter((player) => player?.kind === "human") ?? []);

/** The latest first. @param {string} id */
export function matchesOf(id) {
  const own = findPlayer(id)?.id;
  return entries().filter((entry) => Object.values(playersIn(entry)).some(({ id }) => id === own));
}
