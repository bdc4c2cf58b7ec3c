// The deck that is being made. Every change is stored at once, and is told to one listener.

import { LONGEST_TITLE, MOST_CARDS } from "../../../../generated/focus/deck-limits.js";
import { t } from "../../../../platform/language/texts.js";
import { dropValues, keepValue, newKey } from "../database.js";
import { cardCount, LONGEST_NAME, tidy } from "../deck.js";
import { listedDecks } from "../deck-list.js";
import { dropDeck, keepDeck, loadDeck } from "../deck-store.js";

/** @import { Deck, Picture } from "../deck.js" */
/** @import { Crop } from "./cropping.js" */

/**
 * @typedef {object} Editing What only the maker keeps about a picture.
 * @property {string} key Also the key of its larger copy, from which it can be cropped again.
 * @property {Crop} [crop] How it was cut from that copy, if there is one.
 * @property {boolean} follows Whether its likes still follow its name, as nobody has chosen them.
 *
 * @typedef {Picture & Editing} DraftPicture
 */

export class Draft {
  key = newKey();
  /** @type {Omit<Deck, "pictures"> & { pictures: DraftPicture[] }} */
  deck = { title: t("maker-untitled"), cards: [], pictures: [] };
  isKept = true;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get pictures() {
    return this.deck.pictures;
  }

  get room() {
    return MOST_CARDS - cardCount(this.deck);
  }

  /** @param {string} [key] Left out, or unknown, an empty deck begins. */
  async open(key) {
    const deck = key ? await loadDeck(key) : undefined;
    // A deck from a file has no keys yet.
    const pictures = deck?.pictures.map((given) => ({ key: newKey(), follows: false, ...given }));
    this.key = (deck && key) || newKey();
    this.deck = { title: t("maker-untitled"), cards: [], ...deck, pictures: pictures ?? [] };
    // So that a reload comes back to this deck.
    history.replaceState({ ...history.state, deck: this.key }, "");
    this.#onChange();
  }

  /** Open the deck that this tab was on, that the link names, or that was changed last. */
  resume() {
    return this.open(history.state?.deck ?? (location.hash.slice(1) || listedDecks()[0]?.key));
  }

  async erase() {
    await dropDeck(
      this.key,
      this.pictures.map(({ key }) => key),
    );
    await this.open(listedDecks()[0]?.key);
  }

  /** @param {string} text */
  setTitle(text) {
    this.#change({ title: tidy(text, LONGEST_TITLE) || t("maker-untitled") });
  }

  /** Add cards of ours, as far as there is room. @param {number[]} cards */
  addCards(cards) {
    const added = cards.filter((card) => !this.deck.cards.includes(card)).slice(0, this.room);
    this.#change({ cards: [...this.deck.cards, ...added].sort((a, b) => a - b) });
  }

  /** @param {number[]} cards */
  removeCards(cards) {
    this.#change({ cards: this.deck.cards.filter((card) => !cards.includes(card)) });
  }

  /** @param {Omit<DraftPicture, "key">} picture @param {string} source Its larger copy. */
  async addPicture(picture, source) {
    const key = newKey();
    await Promise.all([
      keepValue(key, source),
      this.#change({ pictures: [...this.pictures, { ...picture, key }] }),
    ]);
  }

  /** @param {string} key @param {Partial<DraftPicture>} change */
  changePicture(key, change) {
    const pictures = this.pictures.map((picture, index) => {
      if (picture.key !== key) return picture;
      const name = tidy(change.name ?? picture.name, LONGEST_NAME);
      return { ...picture, ...change, name: name || t("maker-unnamed", { number: index + 1 }) };
    });
    this.#change({ pictures });
  }

  /** @param {string} key */
  removePicture(key) {
    dropValues([key]);
    this.#change({ pictures: this.pictures.filter((picture) => picture.key !== key) });
  }

  /** Resolves once all is stored, as it must be before the page is left. */
  async save() {
    const wasKept = this.isKept;
    this.isKept = await keepDeck(this.key, this.deck);
    if (this.isKept !== wasKept) this.#onChange();
  }

  /** @param {Partial<Draft["deck"]>} change */
  #change(change) {
    this.deck = { ...this.deck, ...change };
    const saving = this.save();
    this.#onChange();
    return saving;
  }
}
