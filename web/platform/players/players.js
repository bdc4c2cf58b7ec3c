// The people who play on this device. All that they win or play hangs on their id.

import { t } from "../language/texts.js";
import { checksum } from "../storage/shelf.js";
import { askToPersist, changeTogether, Kind, newId } from "../storage/store.js";
import { merged, readProgress } from "./progress.js";

/** @import { Progress } from "./progress.js" */

/**
 * @typedef {object} Player
 * @property {string} id
 * @property {string} name Empty until they give one.
 * @property {string} face Empty until they choose one.
 * @property {number} added When. It orders the list.
 * @property {string} [into] The player with whom this one was merged. Both keep what they had.
 */

export const LONGEST_NAME = 20;

/** @param {string} id */
const rescue = (id) => ({
  name: t("not-kept-player", { name: findPlayer(id)?.name || t("player-unnamed") }),
  player: id,
});

/** @type {Kind<Omit<Player, "id">>} */
export const PLAYERS = new Kind("player", { rescue });
/** By player, then by game. @type {Kind<Record<string, Progress>>} */
export const PROGRESS = new Kind("progress", { rescue });
/** @type {Kind<string>} */
export const CHOSEN = new Kind("chosen");

/** @param {string} name */
export const tidyName = (name) =>
  [
    ...name
      .normalize()
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim(),
  ]
    .slice(0, LONGEST_NAME)
    .join("");

/** @param {string} one @param {string} other */
export const isSameName = (one, other) =>
  tidyName(one).toLowerCase() === tidyName(other).toLowerCase();

/** Releases 1 and 2 knew a player by name alone. Every tab gives that player this id. @param {string} name */
export const idOfName = (name) => `n${(checksum(tidyName(name).toLowerCase()) >>> 0).toString(36)}`;

/** Whoever plays before anyone is chosen. */
const NEWCOMER = { name: "", face: "", added: 0 };

/** The id that stands for this one after all merges. @param {string} id */
function standing(id) {
  const path = [id];
  for (
    let next = PLAYERS.get(id)?.into;
    next && PLAYERS.get(next);
    next = PLAYERS.get(next)?.into
  ) {
    // Two tabs may each have merged one into the other.
    if (path.includes(next)) return path.slice(path.indexOf(next)).sort()[0];
    path.push(next);
  }
  return path[path.length - 1];
}

/** A player's id, then those of all who were merged with them. @param {string} id */
export function idsOf(id) {
  const own = standing(id);
  return [own, ...PLAYERS.ids().filter((other) => other !== own && standing(other) === own)];
}

/** @param {string} id @returns {Player | undefined} */
export function findPlayer(id) {
  const own = standing(id);
  const isNewcomer = own === idOfName("") && !PLAYERS.get(own) && !PLAYERS.ids().length;
  const stored = isNewcomer ? NEWCOMER : PLAYERS.get(own);
  return stored && { ...stored, id: own };
}

/** In the order in which they came. There is always one. @returns {Player[]} */
export function allPlayers() {
  const ids = PLAYERS.ids().filter((id) => standing(id) === id);
  const all = ids.flatMap((id) => findPlayer(id) ?? []).sort((a, b) => a.added - b.added);
  return all.length ? all : [{ ...NEWCOMER, id: idOfName("") }];
}

/** @param {string} name */
export const playerNamed = (name) => allPlayers().find((player) => isSameName(player.name, name));

/** @returns {Player} */
export const currentPlayer = () => findPlayer(CHOSEN.get("player") ?? "") ?? allPlayers()[0];

/** @param {string} id */
export const choosePlayer = (id) => CHOSEN.change("player", () => id);

/** Store a player who may be there already. @param {string} id @param {Partial<Player>} [first] */
export const ensuring = (id, first) => PLAYERS.edit(id, (now) => now ?? { ...NEWCOMER, ...first });

/** @param {{ name?: string, face?: string }} [given] @returns {Player} At once, and not chosen. */
export function addPlayer({ name = "", face = "" } = {}) {
  const added = Math.max(Date.now(), ...allPlayers().map((player) => player.added + 1));
  const [id, fields] = [newId(), { name: tidyName(name), face, added }];
  changeTogether(ensuring(currentPlayer().id), ensuring(id, fields));
  return { ...fields, id };
}

/** Give a name or a face, or correct one. @param {string} id @param {{ name?: string, face?: string }} given */
export function changePlayer(id, given) {
  const fields = given.name === undefined ? given : { ...given, name: tidyName(given.name) };
  return PLAYERS.change(standing(id), (now) => ({ ...NEWCOMER, ...now, ...fields }));
}

/** `into` keeps their name and face, and gains all that `from` has. @param {string} from @param {string} into @returns Undoes it. */
export function mergePlayers(from, into) {
  const [gone, kept] = [standing(from), standing(into)];
  /** @param {string} [target] */
  const point = (target) => PLAYERS.change(gone, (now) => now && { ...now, into: target });
  if (gone !== kept) point(kept);
  return () => point();
}

/** @param {string} id @param {string} game @returns {Progress} */
export const progressOf = (id, game) =>
  idsOf(id)
    .map((each) => readProgress(PROGRESS.get(each)?.[game]))
    .reduce(merged);

/** @param {string} id @param {string} game @param {(now: Progress) => Progress} change Pure. */
export const progressEdit = (id, game, change) =>
  PROGRESS.edit(id, (all) => ({ ...all, [game]: change(readProgress(all?.[game])) }));

/** @param {string} id @param {string} game @param {(now: Progress) => Progress} change Pure. @returns Whether it is kept. */
export async function changeProgress(id, game, change) {
  const [own, before] = [standing(id), progressOf(id, game)];
  const after = change(before);
  if (after === before) return true;
  if (after.lessons === before.lessons) askToPersist();
  return changeTogether(ensuring(own), progressEdit(own, game, change));
}

/** Hear of any change to players, to who is chosen, or to progress. @param {() => void} listener */
export function followPlayers(listener) {
  for (const kind of [PLAYERS, PROGRESS, CHOSEN]) kind.follow(listener);
}
