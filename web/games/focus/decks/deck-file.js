// A deck as one file. It is outside input: only known fields of the right kind are taken from it.

import { imageDimensionsFromData } from "image-dimensions";
import { is, safeParse } from "valibot";
import { FEWEST_CARDS, LONGEST_TITLE, MOST_CARDS } from "../../../generated/focus/deck-limits.js";
import { cardsSchema, pictureSchema } from "../../../generated/focus/deck-schema.js";
import { MOST_MEGABYTES, offerFile, readJson, toAscii } from "../../../platform/storage/files.js";
import { isCutShort } from "./cut-short.js";
import {
  cardCount,
  DeckProblem,
  deckId,
  LONGEST_IMAGE,
  LONGEST_NAME,
  loadImage,
  tidy,
} from "./deck.js";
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

/** @param {unknown} image @returns {image is string} */
export function isSmallImage(image) {
  const data = typeof image === "string" && image.length <= LONGEST_IMAGE && IMAGE.exec(image)?.[1];
  if (!data || data.length % 4) return false;
  const bytes = Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));
  const size = imageDimensionsFromData(bytes);
  return !!size && Math.max(size.width, size.height) <= WIDEST_IMAGE && !isCutShort(bytes.buffer);
}

/** @param {any} given @param {number} index @returns {Picture} */
export function readPicture(given, index) {
  const facts = safeParse(pictureSchema, given);
  const name = typeof given?.name === "string" && tidy(given.name, LONGEST_NAME);
  if (!facts.success || !name || !isSmallImage(given.image)) {
    throw new DeckProblem("bad-picture", { number: index + 1 });
  }
  return { name, ...facts.output, image: given.image };
}

/** It may have too few cards, since an unfinished deck can be saved. @param {any} given A file's fields. @returns {Deck} */
export function readDeck(given) {
  if (given?.kind !== KIND) throw new DeckProblem("not-a-deck");
  if (Number.isInteger(given.format) && given.format > FORMAT) throw new DeckProblem("newer");
  const { cards = [], pictures = [] } = given;
  const title = typeof given.title === "string" && tidy(given.title, LONGEST_TITLE);
  if (given.format !== FORMAT || !title || !is(cardsSchema, cards) || !Array.isArray(pictures)) {
    throw new DeckProblem("damaged");
  }
  checkCount({ cards, pictures }, 0);
  return { title, cards: cards.sort((a, b) => a - b), pictures: pictures.map(readPicture) };
}

/** @param {{ cards: unknown[], pictures: unknown[] }} deck */
export function checkCount(deck, fewest = FEWEST_CARDS) {
  const count = cardCount(deck);
  if (count >= fewest && count <= MOST_CARDS) return;
  throw new DeckProblem("count", { count, fewest: FEWEST_CARDS, most: MOST_CARDS });
}

/** A deck whose every picture this browser can draw. @param {Blob} file */
export async function openDeckFile(file) {
  const { fields, problem } = await readJson(file);
  // A video is no deck, however small a copy one makes.
  if (problem && /^(image|video|audio)/.test(file.type)) throw new DeckProblem("not-a-deck");
  if (problem) throw new DeckProblem(problem, { limit: MOST_MEGABYTES });
  const deck = readDeck(fields);
  for (const [index, { image }] of deck.pictures.entries()) {
    await loadImage(image).catch(() => {
      throw new DeckProblem("bad-picture", { number: index + 1 });
    });
  }
  return deck;
}

/** @param {Deck} deck @returns The file's name. */
export function saveDeckFile(deck) {
  offerFile(fileName(deck.title), new Blob([writeDeck(deck)], { type: "application/json" }));
  return fileName(deck.title);
}
