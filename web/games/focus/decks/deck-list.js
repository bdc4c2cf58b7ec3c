// The list of this device's decks. It is apart from their pictures, so that reading it is instant.

import { readObject, write } from "../../../platform/storage/device.js";

/** @typedef {{ key: string, id: string, title: string, count: number }} Entry */

const KEY = "decks";

/** The deck that was changed last comes first. @returns {Entry[]} */
export function listedDecks() {
  const { decks } = readObject(KEY);
  const isWhole = (/** @type {any} */ entry) =>
    ["key", "id", "title"].every((field) => typeof entry?.[field] === "string");
  return Array.isArray(decks) ? decks.filter(isWhole) : [];
}

/** @param {string} key @param {Entry} [entry] Left out, the deck leaves the list. */
export function updateList(key, entry) {
  const others = listedDecks().filter((other) => other.key !== key);
  return write(KEY, JSON.stringify({ decks: entry ? [entry, ...others] : others }));
}
