// A player's file, which carries all that they have to another device.

import { attempt } from "../site.js";
import { download } from "../storage/files.js";
import { findEntry, restore, summaryOf } from "../storage/shelf.js";
import { changeTogether, newId } from "../storage/store.js";
import { BELONGINGS } from "./belongings.js";
import {
  allPlayers,
  CHOSEN,
  currentPlayer,
  ensuring,
  findPlayer,
  idOfName,
  idsOf,
  PROGRESS,
  playerNamed,
  progressEdit,
  progressOf,
  tidyName,
} from "./players.js";
import { isWhole, merged, readProgress } from "./progress.js";
import { matchesOf, matchId, playersIn, SEATS } from "./seats.js";

/** @param {string} id */
export async function playerFile(id) {
  const { id: own, name, face } = findPlayer(id) ?? currentPlayer();
  const games = idsOf(own).flatMap((each) => Object.keys(PROGRESS.get(each) ?? {}));
  const matches = matchesOf(own).map((entry) => {
    const { key, record, address, updated, aside, summary, memory } = entry;
    const seat = Object.entries(playersIn(entry)).find(([, player]) => player.id === own)?.[0];
    return { key, seat, record, address, updated, aside, summary: summaryOf(summary), memory };
  });
  const progress = Object.fromEntries(games.map((game) => [game, progressOf(own, game)]));
  /** @type {Record<string, unknown>} */
  const belongings = {};
  const records = matches.map(({ record }) => record);
  for (const [game, load] of BELONGINGS) {
    if (load) belongings[game] = await (await load()).pack(progressOf(own, game), records);
  }
  return { kind: "player", format: 2, id: own, name, face, progress, matches, belongings };
}

/** @param {string} id */
export async function savePlayerFile(id) {
  const file = await playerFile(id);
  download(file.name || "player", JSON.stringify(file));
}

/** Format 1 held one player's stars and days in Focus. @param {any} fields */
function upgraded(fields) {
  if (fields.kind === "player") return fields;
  const { name, ...focus } = fields.player ?? {};
  return { id: "", name, face: "", progress: { focus }, matches: [] };
}

/** @param {unknown[]} values */
const areTexts = (...values) => values.every((value) => typeof value === "string");

/** @param {any} file */
const isSound = ({ id, name, face, progress, matches }) =>
  areTexts(id, name, face) &&
  progress?.constructor === Object &&
  Object.values(progress).every(isWhole) &&
  Array.isArray(matches) &&
  matches.every((match) => areTexts(match?.key, match?.seat, match?.record, match?.address));

/** Who a file's player is on this device. Every device's first player has the same id. @param {string} id @param {string} name */
function ownerOf(id, name) {
  const isTelling = id && id !== idOfName("");
  const known = (isTelling && findPlayer(id)) || playerNamed(name);
  return known ? known.id : isTelling ? id : newId();
}

/**
 * Add a file's player to the device, and choose them. Nothing that is here is lost.
 * @param {{ fields?: any, problem?: string }} file From `readJson`.
 * @returns {Promise<{ problem: string } | { id: string, isKept: boolean }>}
 */
export async function takeIn({ fields, problem }) {
  if (problem === "heavy" || problem === "damaged") return { problem };
  if (!["player", "focus-progress"].includes(fields?.kind)) return { problem: "other" };
  if (problem) return { problem };
  if (fields.format > (fields.kind === "player" ? 2 : 1)) return { problem: "newer" };
  const file = upgraded(fields);
  if (!isSound(file)) return { problem: "damaged" };
  const storers = [];
  for (const [game, given] of Object.entries(file.belongings ?? {})) {
    const reader = await BELONGINGS.get(game)?.();
    const store = reader && attempt(() => reader.read(given), null);
    if (store === null) return { problem: "damaged" };
    if (store) storers.push(store);
  }
  const name = tidyName(file.name);
  const id = ownerOf(file.id, name);
  const added = Math.max(...allPlayers().map((player) => player.added)) + 1;
  const isFree = (/** @type {any} */ { key, seat }) => {
    const held = findEntry(key);
    return !held || !playersIn(held)[seat];
  };
  const storing = changeTogether(
    ensuring(id, { name, face: file.face, added }),
    CHOSEN.edit("player", () => id),
    ...Object.entries(file.progress).map(([game, brought]) =>
      progressEdit(id, game, (held) => merged(held, readProgress(brought))),
    ),
    ...file.matches
      .filter(isFree)
      .map((/** @type {any} */ { key, seat }) =>
        SEATS.edit(matchId(key), (now) => ({ ...now, [seat]: id })),
      ),
  );
  const all = [storing, ...file.matches.map(restore), ...storers.flatMap((store) => store())];
  return { id, isKept: (await Promise.all(all)).every(Boolean) };
}
