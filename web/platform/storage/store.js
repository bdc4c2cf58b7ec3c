// The one store, for every kind of thing. docs/saves.md describes it.

import { isKiosk } from "../address.js";
import { attempt, PREFIX } from "../site.js";
import { databaseBackEnd, isSilent, sessionBackEnd } from "./back-ends.js";
import { reportNotKept } from "./not-kept.js";
import { TabCopy } from "./tab-copy.js";

/** @import { Edit, Size } from "./back-ends.js" */
/** @import { Rescue } from "./not-kept.js" */
/** @typedef {Edit & { rescue(): Rescue | undefined }} KindEdit */

export const STORE_DATABASE = `${PREFIX}store`;
const UNFINISHED = `${PREFIX}unfinished`;

/** @type {Set<(key: string) => void>} */
const listeners = new Set();
/** @type {BroadcastChannel | null} */
let otherTabs = null;
/** @type {Promise<boolean> | undefined} */
let opening;
/** @type {Promise<boolean> | undefined} */
let persisting;

const copy = new TabCopy(isKiosk ? sessionBackEnd : databaseBackEnd(STORE_DATABASE), (written) => {
  if (written.length) otherTabs?.postMessage(written);
  const refused = /** @type {KindEdit[]} */ (copy.refused);
  reportNotKept(
    "store",
    refused.map(({ rescue }) => rescue),
  );
});

/** @param {string[]} keys */
function tell(keys) {
  for (const key of new Set(keys)) for (const listener of listeners) listener(key);
}

/** @returns {import("./tab-copy.js").Swap[][]} */
const unfinished = () =>
  isKiosk ? [] : attempt(() => JSON.parse(sessionStorage.getItem(UNFINISHED) ?? "[]"), []);

/** Leaving a page cuts its transactions off, while session storage is written at once. */
function handOver() {
  const changes = [...unfinished(), ...copy.handOver()];
  if (isKiosk || !changes.length) return;
  attempt(() => sessionStorage.setItem(UNFINISHED, JSON.stringify(changes)), undefined);
  // One may be stored already, and this page will not hear of it.
  otherTabs?.postMessage(changes.flat().map(({ key }) => key));
}

function readAll() {
  const changes = unfinished();
  if (changes.length) copy.finish(changes).then(() => sessionStorage.removeItem(UNFINISHED));
  return copy.refresh().finally(() => reportNotKept("silent", isSilent() ? [() => undefined] : []));
}

async function readAgain() {
  const before = copy.keys();
  await readAll();
  tell([...before, ...copy.keys()]);
}

/** Await it once before a page reads anything. It tells whether the store could be read. */
export function openStore() {
  if (opening) return opening;
  otherTabs = isKiosk ? null : attempt(() => new BroadcastChannel(STORE_DATABASE), null);
  otherTabs?.addEventListener("message", ({ data }) => copy.refresh(data).then(() => tell(data)));
  addEventListener("pagehide", handOver);
  addEventListener("pageshow", ({ persisted }) => persisted && readAgain());
  addEventListener("storeanswered", () => readAgain().then(() => changeTogether()));
  opening = readAll();
  return opening;
}

/** Make edits of any kinds, all or none. @param {KindEdit[]} edits @returns {Promise<boolean>} As `change`. */
export function changeTogether(...edits) {
  const storing = copy.change(edits);
  queueMicrotask(() => tell(edits.map(({ key }) => key)));
  return storing;
}

export const forgetStore = () => copy.forget();

/** Ask the browser not to erase the store by itself. @returns {Promise<boolean>} Whether it agrees. */
export async function askToPersist() {
  // Firefox puts the question to the player, so it is asked once.
  persisting ??= isKiosk ? undefined : navigator.storage?.persist?.().catch(() => false);
  return Boolean(await persisting);
}

export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

/** @param {string} [text] */
const parse = (text) => (text === undefined ? text : attempt(() => JSON.parse(text), undefined));

/** Things of one kind, each a JSON value under an id. @template T */
export class Kind {
  #start;
  /** @type {Size} */
  #size;
  #rescue;
  /** @type {Map<string, { text?: string, value?: T }>} */
  #parsed = new Map();

  /**
   * @param {string} name
   * @param {object} [options]
   * @param {boolean} [options.isLarge] Large things are never held in memory: `fetch` them.
   * @param {(id: string) => Rescue | undefined} [options.rescue] For the notice, if one is not kept.
   */
  constructor(name, { isLarge = false, rescue } = {}) {
    this.#start = `${name}:`;
    this.#size = isLarge ? "large" : "small";
    this.#rescue = rescue;
  }

  /** A small thing, not to be altered. @param {string} id @returns {T | undefined} */
  get(id) {
    const text = copy.text(this.#start + id);
    if (this.#parsed.get(id)?.text !== text) this.#parsed.set(id, { text, value: parse(text) });
    return this.#parsed.get(id)?.value;
  }

  /** Those of all the small things. */
  ids() {
    return this.#own(copy.keys()).filter((id) => copy.text(this.#start + id) !== undefined);
  }

  /** A thing of either size, as it is stored now. @param {string} id @returns {Promise<T | undefined>} */
  async fetch(id) {
    return parse(await copy.fetch(this.#size, this.#start + id));
  }

  async fetchIds() {
    return this.#own(await copy.fetchKeys(this.#size));
  }

  /**
   * Change what is stored now. This tab sees the result at once. If the browser refuses it, the
   * notice says so, and it is tried again with each later change.
   * @param {string} id
   * @param {(now: T | undefined) => T | undefined} change Pure, for it runs more than once. `undefined` removes.
   * @returns {Promise<boolean>} Whether it outlasts the page.
   */
  change(id, change) {
    return changeTogether(this.edit(id, change));
  }

  /** @param {string} id */
  remove(id) {
    return this.change(id, () => undefined);
  }

  /**
   * One part of `changeTogether`.
   * @param {string} id @param {(now: T | undefined) => T | undefined} change
   * @param {T} [seen] A large thing as it was last read, so that the next page can finish its change.
   * @returns {KindEdit}
   */
  edit(id, change, seen) {
    return {
      seen: () => JSON.stringify(seen),
      size: this.#size,
      key: this.#start + id,
      change: (text) => JSON.stringify(change(parse(text))),
      rescue: () => this.#rescue?.(id),
    };
  }

  /** Hear of each change, by this tab or another. @param {(id: string) => void} listener @returns Stops it. */
  follow(listener) {
    const hear = (/** @type {string} */ key) => this.#own([key]).forEach((id) => void listener(id));
    listeners.add(hear);
    return () => listeners.delete(hear);
  }

  /** @param {string[]} keys */
  #own(keys) {
    return keys.flatMap((key) =>
      key.startsWith(this.#start) ? key.slice(this.#start.length) : [],
    );
  }
}
