// What a deck is, and what the rules are told of it.

/**
 * A card that a library added.
 * @typedef {object} Picture
 * @property {string} name
 * @property {string} image A data address of a small square picture.
 * @property {number[]} like The cards of ours that it is like.
 * @property {Record<string, number>} colours The percentage of it that each colour covers.
 *
 * @typedef {{ title: string, cards: number[], pictures: Picture[] }} Deck `cards` are ours.
 */

// The rules never see a picture or its name. Their own limits are in generated/focus/deck-limits.js.
export const LONGEST_NAME = 30;
export const LONGEST_IMAGE = 80_000; // Characters of its data address.

/** Something wrong with a deck or a picture. Its message for people is `deck-problem-CODE`. */
export class DeckProblem extends Error {
  /** @param {string} code @param {Record<string, string | number>} [values] */
  constructor(code, values = {}) {
    super(code);
    this.code = code;
    this.values = values;
  }
}

/** An image element turns a photo by its EXIF, and runs nothing that is in an SVG. @param {string} src @returns {Promise<HTMLImageElement>} */
export const loadImage = (src) =>
  new Promise((resolve, onerror) => {
    const image = Object.assign(new Image(), { onload: () => resolve(image), onerror, src });
  });

/** @param {{ cards: unknown[], pictures: unknown[] }} deck */
export const cardCount = (deck) => deck.cards.length + deck.pictures.length;

/** One short line, without the marks that could reorder a sentence. @param {string} text @param {number} longest */
export function tidy(text, longest) {
  const line = text.slice(0, 1000).replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\s]+/gu, " ");
  return [...line.normalize().trim()].slice(0, longest).join("").trim();
}

/** FNV-1a. It only tells versions apart, and `crypto.subtle` is absent from plain HTTP. @param {string} text */
function checksum(text, hash = 0x811c9dc5) {
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** @type {WeakMap<Picture, string>} */
const checksums = new WeakMap();

/** A name for exactly this content: any change to the deck changes it. @param {Deck} deck */
export function deckId({ title, cards, pictures }) {
  const parts = pictures.map((picture) => {
    const { name, like, colours, image } = picture;
    const facts = JSON.stringify([name, like, Object.entries(colours).sort()]);
    if (!checksums.has(picture)) checksums.set(picture, checksum(facts + image));
    return checksums.get(picture);
  });
  const whole = JSON.stringify([title, cards, parts]);
  return checksum(whole) + checksum(whole, whole.length);
}

/** The rules' `deck` option, which a save holds: all but the pictures and their names. @param {Deck} deck */
export const deckOption = (deck) => ({
  id: deckId(deck),
  title: deck.title,
  cards: deck.cards,
  pictures: deck.pictures.map(({ like, colours }) => ({ like, colours })),
});
