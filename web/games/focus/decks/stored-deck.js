// One deck in the store. It lists its pictures by their hashes, and each picture is stored once,
// with the keys of the decks that list it. It goes with the last of them.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { changeTogether, Kind, newId } from "../../../platform/storage/store.js";
import { cardCount, deckId } from "./deck.js";
import { saveDeckFile } from "./deck-file.js";
import { allEntries, DEALT, ENTRIES } from "./deck-list.js";

/** @import { Deck, Picture } from "./deck.js" */

/**
 * @typedef {object} Editing What only the maker keeps about a picture.
 * @property {string} key
 * @property {string} [source] A larger copy, from which it can be cropped again.
 * @property {{ turns: number, zoom: number, x: number, y: number }} [crop] How it was cut from that.
 * @property {boolean} [follows] Whether its likes still follow its name, as nobody has chosen them.
 *
 * @typedef {Picture & Editing} Listed In a list, `image` and `source` are hashes.
 * @typedef {{ title: string, cards: number[], pictures: Listed[] }} List
 */

/** @type {Kind<{ image: string, decks: string[] }>} */
const PICTURES = new Kind("picture", { isLarge: true });
/** @type {Kind<List>} */
const LISTS = new Kind("deck-list", {
  isLarge: true,
  rescue(key) {
    const save = async () => saveDeckFile((await new StoredDeck(key).load()).deck);
    const name = ENTRIES.get(key)?.title;
    return name ? { name, save } : undefined;
  },
});

/** @param {string} [hash] */
export const readImage = async (hash) => (hash ? (await PICTURES.fetch(hash))?.image : undefined);

/** @param {List} [list] */
const hashesIn = (list) =>
  list?.pictures.flatMap(({ image, source }) => (source ? [image, source] : image)) ?? [];

export class StoredDeck {
  /** By their hash. @type {Map<string, string>} */
  #images = new Map();
  /** The same object while a picture stays the same, so its checksum is reused. @type {Map<string, Listed>} */
  #whole = new Map();
  #empty;
  #changes = 0;

  /** @param {string} key @param {string} [title] Until it has one. */
  constructor(key, title = "") {
    this.key = key;
    /** @type {List} */
    this.list = this.#empty = { title, cards: [], pictures: [] };
  }

  /** With its pictures in place of their hashes. */
  get deck() {
    return this.#withImages(this.list);
  }

  async load() {
    const changes = this.#changes;
    const list = (await LISTS.fetch(this.key)) ?? this.#empty;
    for (const { image: hash } of list.pictures) {
      const image = this.#images.get(hash) ?? (await readImage(hash));
      if (image) this.#images.set(hash, image);
    }
    // A change that was made meanwhile is newer.
    if (changes === this.#changes) this.list = list;
    return this;
  }

  /** An image that a change is about to list. @param {string} image @returns Its hash. */
  take(image) {
    const hash = bytesToHex(sha256(utf8ToBytes(image)));
    this.#images.set(hash, image);
    return hash;
  }

  /** @param {Picture & Partial<Editing>} picture @returns {Listed} */
  takePicture({ image, source, ...facts }) {
    return { key: newId(), ...facts, image: this.take(image), source: source && this.take(source) };
  }

  /**
   * @param {(now: List) => List | undefined} change Made to what is stored now. `undefined` deletes.
   * @returns {Promise<boolean>} Whether it is kept.
   */
  change(change, order = Math.max(Date.now(), (allEntries()[0]?.order ?? 0) + 1)) {
    const { key } = this;
    // The edits run in order in one transaction, so those after the first see what it made.
    let next = change(this.list);
    const [before, after] = [hashesIn(this.list), hashesIn(next)];
    const touched = [...before, ...after].filter((h) => before.includes(h) !== after.includes(h));
    const seen = this.list === this.#empty ? undefined : this.list;
    this.list = next ?? this.#empty;
    this.#changes += 1;
    const list = LISTS.edit(key, (now) => (next = change(now ?? this.#empty)), seen);
    const entry = ENTRIES.edit(key, () => next && { ...this.#summary(next), order });
    const pictures = [...new Set(touched)].map((hash) =>
      PICTURES.edit(hash, (now) => {
        const decks = now?.decks.filter((other) => other !== key) ?? [];
        if (hashesIn(next).includes(hash)) decks.push(key);
        const image = now?.image ?? this.#images.get(hash);
        return image && decks.length ? { image, decks } : undefined;
      }),
    );
    return changeTogether(list, entry, ...pictures);
  }

  /** @param {Deck} deck @param {number} [order] */
  fill({ title, cards, pictures }, order) {
    const list = { title, cards, pictures: pictures.map((picture) => this.takePicture(picture)) };
    return this.change(() => list, order);
  }

  async remove() {
    this.list = (await LISTS.fetch(this.key)) ?? this.list;
    return this.change(() => undefined);
  }

  /** @param {List} list */
  #summary(list) {
    const [id, count] = [deckId(this.#withImages(list)), cardCount(list)];
    const cover = list.pictures[0]?.image;
    return { id, count, cover, title: list.title, cards: list.cards.slice(-3) };
  }

  /** @param {List} list */
  #withImages(list) {
    const pictures = list.pictures.map((listed) => {
      const [name, image] = [JSON.stringify(listed), this.#images.get(listed.image) ?? ""];
      const picture = this.#whole.get(name) ?? { ...listed, image };
      if (image) this.#whole.set(name, picture);
      return picture;
    });
    return { ...list, pictures };
  }
}

/** Keep a deck as it is now, for the matches that were dealt it. @param {Deck} deck */
export async function keepDealt(deck) {
  const key = DEALT + deckId(deck);
  const pictures = deck.pictures.map(({ name, like, colours, image }) => {
    return { name, like, colours, image };
  });
  return Boolean(ENTRIES.get(key)) || new StoredDeck(key).fill({ ...deck, pictures }, 0);
}
