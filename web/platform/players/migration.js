// Releases 1 and 2 knew players by name, and kept lessons and best scores for the whole device.

import { readObject } from "../storage/device.js";
import { migrate } from "../storage/migration.js";
import { entries } from "../storage/shelf.js";
import { changeTogether, Kind } from "../storage/store.js";
import { MARKS } from "./marks.js";
import {
  CHOSEN,
  currentPlayer,
  ensuring,
  idOfName,
  PLAYERS,
  playerNamed,
  progressEdit,
  tidyName,
} from "./players.js";
import { merged, readProgress, withBest } from "./progress.js";
import { matchId, playersIn } from "./seats.js";

/** The preferences that were moved. They stay where they were, for an old tab that needs them. @type {Kind<string[]>} */
const MOVED = new Kind("moved");

/** @param {string} name */
const ownerOf = (name) => (name && playerNamed(name)?.id) || idOfName(name);

/** @param {string} name */
const adding = (name) => ensuring(ownerOf(name), { name: tidyName(name) });

function movePreferences() {
  const old = readObject("preferences");
  /** @param {string} key */
  const mark = (key) => `${key} ${idOfName(String(old[key]))}`;
  const done = MOVED.get("preferences");
  const keys = Object.keys(old).filter((key) => /^(name|learned)-/.test(key) && old[key]);
  const fresh = keys.filter((key) => !done?.includes(mark(key)));
  if (!fresh.length) return;
  const seats = done ? [] : entries().flatMap(({ summary }) => summary?.players ?? []);
  const chosen = String(old["name-focus-holmes"] ?? "");
  const names = [
    ...(done ? [] : [chosen]),
    ...fresh.filter((key) => key.startsWith("name-")).map((key) => String(old[key])),
    ...seats.filter((seat) => seat?.kind === "human" && seat.name).map(({ name }) => String(name)),
  ];
  const ids = new Set([...names.map(ownerOf), ...PLAYERS.ids()]);
  const lessons = fresh.flatMap((key) => /^learned-(.+)/.exec(key)?.[1] ?? []);
  return changeTogether(
    ...names.map(adding),
    CHOSEN.edit("player", (now) => now ?? idOfName(chosen)),
    ...[...ids].flatMap((id) =>
      lessons.map((name) =>
        progressEdit(id, name.split("-")[0], (now) => withBest(now, "lessons", name)),
      ),
    ),
    MOVED.edit("preferences", (now = []) => [...now, ...fresh.map(mark)]),
  );
}

/** Under which a match's first try was kept. @param {any} summary */
function dayOf({ progress, frame, view: { options } }) {
  const day = (progress ?? frame)?.day;
  return day?.key ?? (day?.counts ? day.date : `${day?.date}-${options?.mode}-${options?.secrets}`);
}

/** @param {any} old */
function moveProgress(old) {
  const edits = (Array.isArray(old.players) ? old.players : []).flatMap(
    (/** @type {any} */ player) => {
      const { name: given, ...fields } = player ?? {};
      const name = typeof given === "string" ? given : "";
      const [id, brought] = [ownerOf(name), readProgress(fields)];
      const matches = entries().filter(({ summary }) =>
        summary?.players.some((seat) => seat?.name === name && seat.kind === "human"),
      );
      for (const [day, first] of Object.entries(brought.days)) {
        const match = matches.findLast(({ summary }) => dayOf(summary) === day);
        if (match) brought.days[day] = { ...first, match: matchId(match.key) };
      }
      return [adding(name), progressEdit(id, "focus", (held) => merged(held, brought))];
    },
  );
  return changeTogether(...edits);
}

/** A best score goes to those whose finished match has it, or else to the current player. @param {any} old */
function moveScores({ format, ...scores }) {
  const edits = Object.entries(scores).flatMap(([ranking, score]) => {
    const matches = entries().filter(({ summary }) => summary?.view.outcome?.score === score);
    const winners = matches.flatMap((entry) => Object.values(playersIn(entry)));
    return (winners.length ? winners : [currentPlayer()]).flatMap(({ id }) => [
      ensuring(id),
      progressEdit(id, "focus", (now) => withBest(now, "scores", ranking, Number(score) || 0)),
    ]);
  });
  return changeTogether(...edits);
}

/** The page sees all of it at once. The promise says when it has been tried. */
export const migratePlayers = () =>
  Promise.all([
    migrate("focus-progress", moveProgress),
    movePreferences(),
    migrate("scores", moveScores),
    migrate("focus-notes", (old) => MARKS.change("focus", (now) => ({ ...now, ...old }))),
  ]);
