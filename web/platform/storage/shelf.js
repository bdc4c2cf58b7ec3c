import { t } from "../language/texts.js";
import { attempt } from "../site.js";
import { isKept, keys, onOtherTab, read, readObject, remove, write } from "./device.js";
import { download } from "./files.js";
import { reportNotKept } from "./not-kept.js";

/** @import { AnyScreen, Memory, Saved } from "../../generated/protocol.js" */

/**
 * A match on the device. Only `record` matters; the rest is a note that lets the page list the
 * match and show it before Python is up, and may be missing.
 * @typedef {object} Entry
 * @property {string} key
 * @property {string} record
 * @property {string} address
 * @property {number} updated
 * @property {number} order Higher for the match that was saved later, whatever the clock said.
 * @property {boolean} aside Kept because it clashed with another version of the same match.
 * @property {Summary | null} summary
 * @property {AnyScreen | null} screen Only if this very build wrote it, for this very record.
 * @property {Memory | null} memory
 *
 * @typedef {Pick<AnyScreen, "game" | "moves" | "players"> & { view: Pick<AnyScreen["view"], "outcome"> }}
 *   Summary What the screen in a note of any release has.
 */

const RECORD = "match:";
const NOTE = "note:";
const FINISHED_KEPT = 10;
const SCREENS_KEPT = 5;

/** @param {unknown[]} parts */
export function checksum(...parts) {
  const text = JSON.stringify(parts);
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (sum * 31 + text.charCodeAt(at)) | 0;
  return sum;
}

/** The rules' file is named after their content, so other rules give another seal. @param {string} record @param {unknown} screen */
const seal = (record, screen) => checksum(RUNTIME.wheel.file, record, screen);

/** @param {unknown} value @returns {Memory | null} */
function asMemory(value) {
  const { result_read, briefed } = /** @type {Partial<Memory>} */ (value ?? {});
  const isWhole = Number.isInteger(result_read) && briefed?.constructor === Object;
  return isWhole ? /** @type {Memory} */ ({ result_read, briefed }) : null;
}

/** @param {string} key */
export const readRecord = (key) => read(RECORD + key);

/** Whether the browser has taken it, so that it outlasts the page. @param {{ key: string }} entry */
export const isStored = ({ key }) => isKept(RECORD + key);

/** @param {string} key @returns {Entry | null} */
export function findEntry(key) {
  const record = readRecord(key);
  if (record === null) return null;
  const note = readObject(NOTE + key);
  // Release 1 called its screen `still`.
  const screen = /** @type {AnyScreen | undefined} */ (note.screen ?? note.still);
  const isWhole = note.format === 1 && screen?.view && Array.isArray(screen.players);
  return {
    key,
    record,
    address: String(note.address ?? ""),
    updated: Number(note.updated) || 0,
    order: Number(note.order ?? note.updated) || 0,
    aside: note.aside === true,
    summary: isWhole ? screen : null,
    get screen() {
      return isWhole && note.seal === seal(record, screen) ? screen : null;
    },
    memory: asMemory(note.memory),
  };
}

export const matchKeys = () =>
  keys().flatMap((key) => (key.startsWith(RECORD) ? key.slice(RECORD.length) : []));

/** The latest first. */
export const entries = () =>
  matchKeys()
    .flatMap((key) => findEntry(key) ?? [])
    .sort((a, b) => b.order - a.order);

/** @param {Entry} entry */
export const isFinished = (entry) => Boolean(entry.summary?.view.outcome);

/** What the list needs of a screen of any release. @param {any} screen */
export function summaryOf({ game, moves, players, view, progress, frame }) {
  const { casebook, deck } = view.options ?? {};
  return {
    game,
    moves,
    players: players.map((/** @type {any} */ p) => ({
      seat: p?.seat,
      kind: p?.kind,
      name: p?.name,
    })),
    view: {
      outcome: view.outcome,
      options: { casebook, deck: deck && { id: deck.id, title: deck.title } },
    },
    progress: { day: (progress ?? frame)?.day },
  };
}

/** @param {string} key @param {object} note */
const writeNote = (key, note) => write(NOTE + key, JSON.stringify({ format: 1, ...note }));

/** Leave a match's note only its summary. @param {Entry} entry */
function dropScreen({ key, summary }) {
  const { seal, still, ...note } = readObject(NOTE + key);
  if (summary && (seal ?? still) !== undefined)
    writeNote(key, { ...note, screen: summaryOf(summary) });
}

/** @param {string} key @param {string} record @param {object} note @returns Whether the record is kept. */
function put(key, record, note) {
  // A stored screen only saves time, so it gives its room to a record.
  if (!write(RECORD + key, record)) {
    entries().forEach(dropScreen);
    write(RECORD + key, record);
  }
  const isNoted = writeNote(key, note);
  const entry = !isNoted && findEntry(key);
  if (entry) dropScreen(entry);
  const rescue = () => ({
    name: t("not-kept-match", { game: t(`${findEntry(key)?.summary?.game}-title`) }),
    save: () => download(key, record),
  });
  reportNotKept(key, isStored({ key }) ? [] : [rescue]);
  return isStored({ key });
}

/**
 * @param {Saved} saved @param {string} address @param {boolean} [aside]
 * @returns {boolean} Whether the match will outlast the page.
 */
export function shelve({ key, record, screen, memory }, address, aside = false) {
  const others = entries().filter((entry) => entry.key !== key);
  others.slice(SCREENS_KEPT - 1).forEach(dropScreen);
  const order = Math.max(Date.now(), (others[0]?.order ?? 0) + 1);
  const facts = { address, updated: Date.now(), order, aside };
  const isWritten = put(key, record, { ...facts, screen, memory, seal: seal(record, screen) });
  if (isWritten && screen.view.outcome) {
    for (const old of others.filter(isFinished).slice(FINISHED_KEPT - 1)) discard(old.key);
  }
  return isWritten;
}

/** @param {string} key */
const keyBeside = (key) => `${key}~${Date.now().toString(36)}`;

/** Keep a second version of a match beside the first. @param {Saved} saved @param {string} address */
export function setAside(saved, address) {
  const twin = entries().find((entry) => entry.aside && entry.record === saved.record);
  shelve({ ...saved, key: twin?.key ?? keyBeside(saved.key) }, address, true);
}

/** Free the key of a record that will not open, and keep that record too. @param {Entry} entry */
export function moveAside({ key, record, address, updated }) {
  put(keyBeside(key), record, { address, updated, aside: true });
}

/** Whether one record is the other, or the other with more moves. @param {string} longer @param {string} shorter */
function goesOnFrom(longer, shorter) {
  const [one, other] = [JSON.parse(longer), JSON.parse(shorter)];
  /** @param {any} record */
  const start = ({ seed, options, moves }) =>
    JSON.stringify([seed, options, moves.slice(0, other.moves.length)]);
  return start(one) === start(other);
}

/**
 * Put back a match from a player's file, or one that was erased. Another version is never lost.
 * @param {Omit<Entry, "screen">} entry @returns Whether it will outlast the page.
 */
export function restore({ key, record, address, updated, order, aside, summary, memory }) {
  const held = readRecord(key) ?? record;
  const isBehind = attempt(() => goesOnFrom(held, record), held === record);
  if (isBehind && readRecord(key) !== null) return isStored({ key });
  const clashes = held !== record && !attempt(() => goesOnFrom(record, held), false);
  const note = { address, updated, order, aside: aside || clashes, memory };
  const screen = attempt(() => summaryOf(summary), null);
  const place = clashes ? `${key}~${(checksum(record) >>> 0).toString(36)}` : key;
  return put(place, record, { ...note, screen });
}

/** @param {string} key @returns Undoes it. */
export function discard(key) {
  const entry = findEntry(key);
  remove(RECORD + key);
  remove(NOTE + key);
  reportNotKept(key, []);
  return () => entry && restore(entry);
}

/** @param {(key: string) => void} listener Told of each match that another tab changes. */
export const onShelfChange = (listener) =>
  onOtherTab((key) => key.startsWith(RECORD) && listener(key.slice(RECORD.length)));
