// A deck made only of our cards, as the `deck` parameter: one bit for each card, then the title.

import { LONGEST_TITLE, OUR_CARDS } from "../../../generated/focus/deck-limits.js";
import { tidy } from "./deck.js";

/** @import { Deck } from "./deck.js" */

const DIGITS = OUR_CARDS / 4;
const LINK = new RegExp(`^([0-9a-f]{${DIGITS}})(?:-(.*))?$`, "is");
const NUMBERS = Array.from({ length: OUR_CARDS }, (_, index) => index + 1);

/** @param {number} card */
const bit = (card) => 1n << BigInt(card - 1);

/** @param {Deck} deck */
export function toParameter({ title, cards }) {
  const bits = cards.reduce((sum, card) => sum | bit(card), 0n);
  return `${bits.toString(16).padStart(DIGITS, "0")}-${title}`;
}

/** @param {string} text @returns {Deck | undefined} */
export function fromParameter(text) {
  const [, digits, title = ""] = LINK.exec(text) ?? [];
  if (!digits) return undefined;
  const cards = NUMBERS.filter((card) => BigInt(`0x${digits}`) & bit(card));
  return { title: tidy(title, LONGEST_TITLE) || "Focus", cards, pictures: [] };
}
