// A deck as one file. It is outside input: only known fields of the right kind are taken from it.

import { imageDimensionsFromData } from "image-dimensions";
import {
  COLOUR_NAMES,
  FEWEST_CARDS,
  LONGEST_TITLE,
  MOST_CARDS,
  MOST_LIKES,
  OUR_CARDS,
} from "../../../generated/focus/deck-limits.js";
import { MOST_MEGABYTES, readJson, toAscii } from "../../../platform/storage/files.js";
import { cardCount, DeckProblem, deckId, LONGEST_IMAGE, LONGEST_NAME, tidy } from "./deck.js";
import { SUFFIX } from "./deck-address.js";

/** @import { Deck, Picture } from "./deck.js" */

const FORMAT = 1;
const KIND = "focus-deck";
const WIDEST_IMAGE = 1024;
// Never SVG, which can hold markup, and never the address of another file.
const IMAGE = /^data:image\/(?:webp|jpeg|png);base64,([A-Za-z0-9+/]+={0,2})$/;

/** @param {Deck} deck */
export function writeDeck(deck) {
  const { title, cards } = deck;
  const pictures = deck.pictures.map(({ name, like, colours, image }) => {
    return { name, like, colours, image };
  });
  const fields = { kind: KIND, format: FORMAT, id: deckId(deck), title, cards, pictures };
  return toAscii(JSON.stringify(fields));
}

/** A name that any host and any address take as it is. @param {string} title */
export function fileName(title) {
  const letters = title.toLowerCase().replaceAll("ß", "ss").replaceAll("œ", "oe");
  const plain = letters.normalize("NFKD").replace(/\p{M}/gu, "");
  return `${plain.match(/[a-z0-9]+/g)?.join("-") ?? "deck"}${SUFFIX}`;
}

/** @param {unknown} list @returns {list is number[]} */
const areOurCards = (list) =>
  Array.isArray(list) &&
  list.every((card) => Number.isInteger(card) && card >= 1 && card <= OUR_CARDS) &&
  new Set(list).size === list.length;

/** @param {unknown} image */
function isSmallImage(image) {
  const data = typeof image === "string" && image.length <= LONGEST_IMAGE && IMAGE.exec(image)?.[1];
  if (!data || data.length % 4) return false;
  const size = imageDimensionsFromData(Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)));
  return size !== undefined && Math.max(size.width, size.height) <= WIDEST_IMAGE;
}

/** @param {any} given @param {number} index @returns {Picture} */
export function readPicture(given, index) {
  const { name, image, like = [], colours = {} } = given ?? {};
  const shares = colours?.constructor === Object ? Object.entries(colours) : undefined;
  const isWhole =
    typeof name === "string" &&
    tidy(name, LONGEST_NAME) &&
    areOurCards(like) &&
    like.length <= MOST_LIKES &&
    shares?.every(([colour, n]) => COLOUR_NAMES.includes(colour) && Number.isInteger(n) && n > 0) &&
    shares.reduce((sum, [, share]) => sum + share, 0) <= 100 &&
    isSmallImage(image);
  if (!isWhole) throw new DeckProblem("bad-picture", { number: index + 1 });
  return { name: tidy(name, LONGEST_NAME), like, colours, image };
}

/** @param {any} given A file's fields. @returns {Deck} */
export function readDeck(given) {
  if (given?.kind !== KIND) throw new DeckProblem("not-a-deck");
  if (Number.isInteger(given.format) && given.format > FORMAT) throw new DeckProblem("newer");
  const { cards = [], pictures = [] } = given;
  const title = typeof given.title === "string" && tidy(given.title, LONGEST_TITLE);
  if (given.format !== FORMAT || !title || !areOurCards(cards) || !Array.isArray(pictures)) {
    throw new DeckProblem("damaged");
  }
  const count = cardCount({ title, cards, pictures });
  if (count < FEWEST_CARDS || count > MOST_CARDS) {
    throw new DeckProblem("count", { count, fewest: FEWEST_CARDS, most: MOST_CARDS });
  }
  return { title, cards: cards.sort((a, b) => a - b), pictures: pictures.map(readPicture) };
}

/** @param {Picture} picture @param {number} index */
export const checkDrawable = ({ image }, index) =>
  new Promise((resolve, reject) => {
    const onerror = () => reject(new DeckProblem("bad-picture", { number: index + 1 }));
    Object.assign(new Image(), { onload: resolve, onerror, src: image });
  });

/** A deck whose every picture this browser can draw. @param {Blob} file */
export async function openDeckFile(file) {
  const { fields, problem } = await readJson(file);
  if (problem) throw new DeckProblem(problem, { limit: MOST_MEGABYTES });
  const deck = readDeck(fields);
  for (const [index, picture] of deck.pictures.entries()) await checkDrawable(picture, index);
  return deck;
}
