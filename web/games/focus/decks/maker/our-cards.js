// Our 168 cards, by theme, by search, and by what a new picture's name suggests.

import { MOST_LIKES } from "../../../../generated/focus/deck-limits.js";
import { language } from "../../../../platform/language/texts.js";
import { cardName } from "../../cards.js";
import english from "../../texts/en/cards.ftl";
import relatedWords from "./related-words.txt" with { type: "text" };
import themes from "./themes.txt" with { type: "text" };
import { cardsMeant, fold, meaningsIn, readTable } from "./words.js";

const NUMBERS = new Map(
  [...english.matchAll(/^card-(\d+) = (.+)/gm)].map(([, card, name]) => [fold(name), Number(card)]),
);

/** @param {string} name In English. */
function numberOf(name) {
  const card = NUMBERS.get(fold(name));
  if (!card) throw new Error(`There is no card ${name}`);
  return card;
}

const RELATED = readTable(relatedWords, numberOf);
export const THEME_CARDS = Object.fromEntries(readTable(themes, numberOf));

/** @param {number[]} cards */
export const inAlphabeticalOrder = (cards) =>
  [...cards].sort((one, other) => cardName(one).localeCompare(cardName(other), language()));

export const ALL_CARDS = [...NUMBERS.values()];

/** The cards that a name suggests, in the page's language or else in English. @param {string} name */
export function suggestLikes(name) {
  const own = [
    ...ALL_CARDS.map((card) => ({ word: fold(cardName(card)), cards: [card] })),
    ...meaningsIn(RELATED, language()),
  ];
  const found = cardsMeant(name, own, language() === "de");
  if (found.length) return found.slice(0, MOST_LIKES);
  // Pictures from the web come with English file names.
  const inEnglish = [
    ...[...NUMBERS].map(([word, card]) => ({ word, cards: [card] })),
    ...meaningsIn(RELATED, "en"),
  ];
  return cardsMeant(name, inEnglish, false).slice(0, MOST_LIKES);
}

/** The cards whose name holds the text, then those that it suggests. @param {string} text */
export function searchCards(text) {
  const named = ALL_CARDS.filter((card) => fold(cardName(card)).includes(fold(text)));
  return [...new Set([...inAlphabeticalOrder(named), ...suggestLikes(text)])];
}
