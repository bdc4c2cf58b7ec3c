// The one place that knows a card's name and picture. Everything else knows only its number.

import { hasText, t } from "../../platform/language/texts.js";
import PICTURES from "./cards.pictures.json";
import { inPlay } from "./decks/in-play.js";

/**
 * Fetch the names and pictures of a match's own deck, if it has one.
 * @param {import("../../generated/focus/protocol.js").FocusOptions} options @param {number[]} cards About to be drawn.
 */
export async function prepareCards({ deck }, cards) {
  if (deck) await (await import("./decks/playing.js")).prepareDeck(deck, cards);
}

/** @param {number} card */
export const cardName = (card) => inPlay.pictures.get(card)?.name ?? t(`card-${card}`);

/**
 * A card's name with its article, in the case that a sentence needs. A name that someone typed has
 * no known article, and stands in quotation marks.
 * @param {number} card @param {"the" | "acc" | "dat" | "to"} form
 */
export function declinedName(card, form) {
  const name = inPlay.pictures.get(card)?.name;
  if (name) return form === "to" ? t("deck-own-name-to", { name }) : t("deck-own-name", { name });
  return t(`card-${card}.${hasText(`card-${card}.${form}`) ? form : "the"}`);
}

/** The address of a card's picture. Each of ours is a file of its own. @param {number} card */
export const cardPicture = (card) =>
  inPlay.pictures.get(card)?.image ?? new URL(PICTURES[card] ?? "", import.meta.url).href;
