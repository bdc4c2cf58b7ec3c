import { query } from "../../../platform/parameters.js";

/** What ends the name of a deck's file, and is left out of its address. */
export const SUFFIX = ".deck.json";

/** What a published deck is called in an address. @param {string} file */
export const nameOfFile = (file) => file.toLowerCase().replace(/(\.deck)?\.json$/, "");

/** @param {string} deck Its file's name, its id, or its cards and title. */
export const deckParameters = (deck) => ({ game: "focus", deal: "composed", deck });

/**
 * The address at which a deck is played.
 * @param {string} site @param {string} deck
 * @param {Record<string, string>} [more] With no `seats`, the visitor is asked who plays.
 */
export const deckAddress = (site, deck, more = {}) =>
  `${site}index.html?${query({ ...deckParameters(deck), ...more })}`;
