import { isKept, keys, onOtherTab, read, readObject, remove, write } from "./device.js";

/** @import { AnyScreen, Memory, Saved } from "../../generated/protocol.js" */

/**
 * A match on the device. Only `record` matters; the rest is a note that lets the page list the
 * match and show it before Python is up, and may be missing.
 * @typedef {object} Entry
 * @property {string} key
 * @property {string} record
 * @property {string} address
 * @property {number} updated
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

/** @param {unknown[]} parts */
function checksum(...parts) {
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
    aside: note.aside === true,
    summary: isWhole ? screen : null,
    get screen() {
      return isWhole && note.seal === seal(record, screen) ? screen : null;
    },
    memory: asMemory(note.memory),
  };
}

/** The latest first. */
export const entries = () =>
  keys()
    .flatMap((key) => (key.startsWith(RECORD) && findEntry(key.slice(RECORD.length))) || [])
    .sort((a, b) => b.updated - a.updated);

/** @param {Entry} entry */
export const isFinished = (entry) => Boolean(entry.summary?.view.outcome);

/**
 * @param {Saved} saved @param {string} address @param {boolean} [aside]
 * @returns {boolean} Whether the match will outlast the page.
 */
export function shelve({ key, record, screen, memory }, address, aside = false) {
  const isWritten = write(RECORD + key, record);
  const facts = { format: 1, address, updated: Date.now(), aside };
  write(NOTE + key, JSON.stringify({ ...facts, screen, memory, seal: seal(record, screen) }));
  if (screen.view.outcome) {
    for (const old of entries().filter(isFinished).slice(FINISHED_KEPT)) discard(old.key);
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
  const other = keyBeside(key);
  write(RECORD + other, record);
  write(NOTE + other, JSON.stringify({ format: 1, address, updated, aside: true }));
}

/** @param {string} key */
export function discard(key) {
  remove(RECORD + key);
  remove(NOTE + key);
}

/** @param {(key: string) => void} listener Told of each match that another tab changes. */
export const onShelfChange = (listener) =>
  onOtherTab((key) => key.startsWith(RECORD) && listener(key.slice(RECORD.length)));
