// The deck that is being made. Each change is made to what is stored now, so another tab's stay.

import { LONGEST_TITLE, MOST_CARDS } from "../../../../generated/focus/deck-limits.js";
import { t } from "../../../../platform/language/texts.js";
import { newId } from "../../../../platform/storage/store.js";
import { cardCount, deckId, LONGEST_NAME, tidy } from "../deck.js";
import { ENTRIES, listedDecks } from "../deck-list.js";
import { StoredDeck } from "../stored-deck.js";

/** @import { List, Listed } from "../stored-deck.js" */

export class Draft {
  stored = new StoredDeck("");
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    ENTRIES.follow((key) => (key === this.stored.key ? this.#load() : onChange()));
  }

  get deck() {
    return this.stored.deck;
  }

  get room() {
    return MOST_CARDS - cardCount(this.stored.list);
  }

  /** @param {string} [key] Left out, an empty deck begins. */
  async open(key = newId()) {
    this.stored = await new StoredDeck(key, t("maker-untitled")).load();
    // So that a reload comes back to this deck.
    history.replaceState({ ...history.state, deck: key }, "");
    this.#onChange();
  }

  async erase() {
    await this.stored.remove();
    await this.open(listedDecks()[0]?.key);
  }

  /** @param {string} text */
  setTitle(text) {
    this.change(() => ({ title: tidy(text, LONGEST_TITLE) || t("maker-untitled") }));
  }

  /** Add cards of ours, as far as there is room. @param {number[]} wanted */
  addCards(wanted) {
    this.change(({ cards, pictures }) => {
      const all = [...new Set([...cards, ...wanted])].slice(0, MOST_CARDS - pictures.length);
      return { cards: all.sort((a, b) => a - b) };
    });
  }

  /** @param {number[]} unwanted */
  removeCards(unwanted) {
    this.change(({ cards }) => ({ cards: cards.filter((card) => !unwanted.includes(card)) }));
  }

  /** @param {import("../deck.js").Picture} picture */
  addPicture(picture) {
    const added = this.stored.takePicture({ ...picture, follows: true });
    return this.change(({ pictures }) => ({ pictures: [...pictures, added] }));
  }

  /** @param {string} key @param {(picture: Listed, index: number) => Partial<Listed>} change */
  changePicture(key, change) {
    this.change(({ pictures }) => ({
      pictures: pictures.map((old, n) => (old.key === key ? { ...old, ...change(old, n) } : old)),
    }));
  }

  /** @param {string} key @param {string} text @param {number[]} suggested The likes of that name. */
  namePicture(key, text, suggested) {
    this.changePicture(key, ({ follows, like }, index) => ({
      name: tidy(text, LONGEST_NAME) || t("maker-unnamed", { number: index + 1 }),
      like: follows ? suggested : like,
    }));
  }

  /** @param {string} key */
  removePicture(key) {
    this.change(({ pictures }) => ({ pictures: pictures.filter((other) => other.key !== key) }));
  }

  /** It shows at once. @param {(now: List) => Partial<List>} change @returns Whether it is kept. */
  change(change) {
    const keeping = this.stored.change((now) => ({ ...now, ...change(now) }));
    this.#onChange();
    return keeping;
  }

  async #load() {
    const before = deckId(this.deck);
    const { key, deck } = await this.stored.load();
    this.#onChange();
    // Two tabs that change a deck at once each lack a picture of the other's to work its id out.
    const [id, listed] = [deckId(deck), ENTRIES.get(key)?.id];
    if (key === this.stored.key && id !== before && listed && listed !== id)
      this.change(() => ({}));
  }
}
