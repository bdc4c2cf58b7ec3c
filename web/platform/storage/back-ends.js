// Where the store's texts lie: a device's database, or a kiosk's session storage.

import { openDB } from "idb";
import { attempt, PREFIX } from "../site.js";

/** @import { IDBPObjectStore } from "idb" */

/**
 * @typedef {"small" | "large"} Size
 *
 * @typedef {object} Edit
 * @property {Size} size
 * @property {string} key
 * @property {(text?: string) => string | undefined} change
 * @property {() => string | undefined} [seen] A large text, as its editor last saw it.
 *
 * @typedef {object} BackEnd
 * @property {(size: Size) => Promise<string[]>} keys
 * @property {(size: Size, keys?: string[]) => Promise<[string, string | undefined][]>} read All, by default.
 * @property {(edits: Edit[]) => Promise<void>} write Makes all of them, or none and rejects.
 */

const PATIENCE = 5000;
/** How many requests for a database are past that many milliseconds, and still have no answer. */
let overdue = 0;

export const isSilent = () => overdue > 0;

/**
 * Some browsers never answer. If one does after all, the page hears `storeanswered`.
 * @template T @param {Promise<T>} answer @param {(late: T) => void} [dispose] @returns {Promise<T>}
 */
const patiently = (answer, dispose) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      overdue++;
      const answered = () => --overdue || dispatchEvent(new Event("storeanswered"));
      answer.then(dispose).then(answered, answered);
      reject(new Error("the database is silent"));
    }, PATIENCE);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });

/** @type {typeof openDB} */
async function open(...request) {
  if (overdue) throw new Error("the database is silent");
  return patiently(openDB(...request), (database) => database.close());
}

/** A database, if it exists: merely looking leaves no trace. Close it after use. @param {string} name */
export const openIfThere = async (name) =>
  open(name, undefined, {
    upgrade(_database, _from, _to, transaction) {
      transaction.done.catch(() => {});
      transaction.abort();
    },
  }).catch((error) => (error.name === "AbortError" ? null : Promise.reject(error)));

/**
 * @template T @param {string} name @param {Size} size
 * @param {(store: IDBPObjectStore<unknown, [Size], Size>) => Promise<T>} ask Makes all of its requests at once.
 */
async function look(name, size, ask) {
  const database = await openIfThere(name);
  if (!database) return undefined;
  const transaction = database.transaction(size);
  const answer = Promise.all([ask(transaction.store), transaction.done]);
  transaction.commit();
  database.close();
  return (await patiently(answer))[0];
}

/**
 * Each use has its own connection, so none holds up an erasure or is cut by Safari. Safari freezes
 * a page that is left, and an open transaction of that page would hold up all later ones. So a
 * read is committed at once, and a write is given up.
 * @param {string} name @returns {BackEnd}
 */
export const databaseBackEnd = (name) => ({
  keys: async (size) => (await look(name, size, (store) => store.getAllKeys()))?.map(String) ?? [],
  async read(size, keys) {
    const [found, texts] = (await look(name, size, (store) =>
      Promise.all([
        keys ?? store.getAllKeys(),
        keys ? Promise.all(keys.map((key) => store.get(key))) : store.getAll(),
      ]),
    )) ?? [keys ?? [], []];
    return found.map((key, index) => [String(key), texts[index]]);
  },
  async write(edits) {
    const sizes = ["small", "large"];
    const database = await open(name, 1, {
      upgrade: (made) => sizes.map((size) => made.createObjectStore(size)),
    });
    const transaction = database.transaction(sizes, "readwrite");
    database.close();
    const giveUp = () => attempt(() => transaction.abort(), undefined);
    const editing = async () => {
      // Its turn may never come. Once it has, a large change may take its time.
      await patiently(transaction.objectStore("small").get(""));
      try {
        for (const { size, key, change } of edits) {
          const store = transaction.objectStore(size);
          const before = await store.get(key);
          const after = change(before);
          if (after !== before)
            await (after === undefined ? store.delete(key) : store.put(after, key));
        }
      } catch (error) {
        giveUp();
        throw error;
      }
    };
    addEventListener("pagehide", giveUp);
    const ended = transaction.done.finally(() => removeEventListener("pagehide", giveUp));
    await Promise.all([editing(), ended]);
  },
});

// Pictures leave the rest of a tab's five million characters to matches.
const LARGE_AT_MOST = 2_500_000;

/** @param {Size} size */
const start = (size) => `${PREFIX}${size}:`;

/** @param {Size} size */
const sessionKeys = (size) =>
  Object.keys(sessionStorage)
    .filter((key) => key.startsWith(start(size)))
    .map((key) => key.slice(start(size).length));

/** @param {Size} size @param {string} key */
const sessionText = (size, key) => sessionStorage.getItem(start(size) + key) ?? undefined;

/** @param {Size} size @param {string} key @param {string} [text] */
const setSessionText = (size, key, text) =>
  text === undefined
    ? sessionStorage.removeItem(start(size) + key)
    : sessionStorage.setItem(start(size) + key, text);

/** @type {BackEnd} */
export const sessionBackEnd = {
  keys: async (size) => sessionKeys(size),
  read: async (size, keys = sessionKeys(size)) => keys.map((key) => [key, sessionText(size, key)]),
  async write(edits) {
    const earlier = edits.map(({ size, key }) => ({ size, key, text: sessionText(size, key) }));
    try {
      for (const { size, key, change } of edits) {
        setSessionText(size, key, change(sessionText(size, key)));
      }
      const large = sessionKeys("large").map((key) => sessionText("large", key)?.length ?? 0);
      if (large.reduce((a, b) => a + b, 0) > LARGE_AT_MOST) throw new Error("too large");
    } catch (error) {
      for (const { size, key } of earlier) setSessionText(size, key);
      for (const { size, key, text } of earlier) setSessionText(size, key, text);
      throw error;
    }
  },
};
