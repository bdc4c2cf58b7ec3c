// Values too large for local storage. A kiosk has no database, and keeps them only in memory.

import { delMany, get, promisifyRequest, set } from "idb-keyval";
import { isKiosk } from "../../../platform/address.js";
import { DATABASE } from "../../../platform/storage/device.js";

const STORE = "decks";

/** What the browser would not take; it lasts as long as the page. @type {Map<string, unknown>} */
const unsaved = new Map();
/** @type {Promise<IDBDatabase> | undefined} */
let connection;

async function connect() {
  if (isKiosk) throw new Error("a kiosk has no database");
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const database = await promisifyRequest(request);
  // Erasing waits for every connection to close, and Safari closes idle ones by itself.
  database.onversionchange = database.onclose = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/** @type {import("idb-keyval").UseStore} */
async function store(mode, use) {
  connection ??= connect();
  const transaction = (await connection).transaction(STORE, mode);
  const result = use(transaction.objectStore(STORE));
  // Left to commit by itself, a change would be lost if the page were closed straight after it.
  transaction.commit();
  return result;
}

/** @param {string} key @returns {Promise<any>} */
export const fetchValue = async (key) => unsaved.get(key) ?? get(key, store).catch(() => undefined);

/** @param {string} key @param {unknown} value @returns {Promise<boolean>} Whether it outlasts the page. */
export async function keepValue(key, value) {
  try {
    await set(key, value, store);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

/** @param {string[]} keys */
export async function dropValues(keys) {
  for (const key of keys) unsaved.delete(key);
  await delMany(keys, store).catch(() => {});
}

export const newKey = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
