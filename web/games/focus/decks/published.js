// The decks that the library has put on its host and named in its settings.

import { ROOT } from "../../../platform/site.js";
import { DeckProblem } from "./deck.js";
import { openDeckFile } from "./deck-file.js";

/** @import { Deck } from "./deck.js" */

const PATIENCE = 120_000;

/** @type {Map<string, Promise<Deck>>} */
const fetched = new Map();

/** @param {string} file */
async function download(file) {
  const options = { signal: AbortSignal.timeout(PATIENCE) };
  const response = await fetch(new URL(file, ROOT), { ...options, cache: "no-cache" });
  if (!response.ok) throw new DeckProblem("absent");
  return openDeckFile(await response.blob());
}

/** Fetched once for the page, unless that fails. @param {string} file From the site's folder. */
export function publishedDeck(file) {
  const loading = fetched.get(file) ?? download(file);
  fetched.set(file, loading);
  loading.catch(() => fetched.delete(file));
  return loading;
}

/** Those of these files that can be had. @param {string[]} files */
export async function publishedDecks(files) {
  const results = await Promise.allSettled(files.map(publishedDeck));
  return results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
}
