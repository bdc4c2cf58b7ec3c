// Gets a match's deck ready to be drawn, or says why it cannot be.

import { html } from "lit-html";
import { FIRST_PICTURE } from "../../../generated/focus/deck-limits.js";
import { addressOf, isKiosk } from "../../../platform/address.js";
import { loadTexts, t } from "../../../platform/language/texts.js";
import { notify, withdraw } from "../../../platform/ui/notices.js";
import { Obstacle } from "../../../table/obstacle.js";
import { DeckProblem, deckId, loadImage } from "./deck.js";
import { openDeckFile, readPicture } from "./deck-file.js";
import { listedDecks } from "./deck-list.js";
import { fileButton } from "./file-button.js";
import { findById } from "./finding.js";
import { deckTexts, describeProblem } from "./problems.js";
import { keepDealt } from "./stored-deck.js";

/** @import { OwnDeck } from "../../../generated/focus/protocol.js" */
/** @import { Deck, Picture } from "./deck.js" */

const BLANK = {
  name: "?",
  image: "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'/>",
};

/** The pictures of one match's deck. */
export class MatchDeck {
  /** By their card's number. @type {Map<string, Picture>} */
  #pictures = new Map();
  #named;
  #askHost;

  /** @param {OwnDeck} named As the match holds it. @param {(question: string) => Promise<string>} [askHost] */
  constructor(named, askHost) {
    this.#named = named;
    this.#askHost = askHost;
  }

  /** A picture that has not come, as when a guest's link breaks, is a blank. @param {string} card */
  find(card) {
    return this.#pictures.get(card) ?? (Number(card) >= FIRST_PICTURE ? BLANK : undefined);
  }

  /** @param {string} card */
  forGuest(card) {
    const picture = this.#pictures.get(card);
    return picture && JSON.stringify({ name: picture.name, image: picture.image });
  }

  /** @param {number[]} cards Those about to be drawn. */
  async prepare(cards) {
    const wanted = new Set(cards.filter((card) => this.find(String(card)) === BLANK));
    if (!wanted.size) return;
    await loadTexts(deckTexts);
    if (!this.#askHost) return this.#take(await findById(this.#named.id));
    for (const card of wanted) await this.#fetch(card, this.#askHost).catch(() => {});
  }

  /** @param {Deck | undefined} deck */
  async #take(deck) {
    if (!deck || deck.pictures.length < this.#named.pictures.length) throw this.#missing();
    this.#pictures = new Map(deck.pictures.map((each, n) => [String(FIRST_PICTURE + n), each]));
    // A kiosk has no room for a copy of the library's deck.
    if (!isKiosk || listedDecks().some(({ id }) => id === this.#named.id)) await keepDealt(deck);
  }

  #missing() {
    const { id, title } = this.#named;
    /** @param {File} file @param {() => void} retry */
    const open = async (file, retry) => {
      try {
        const deck = await openDeckFile(file);
        if (deckId(deck) !== id) throw new DeckProblem("other", { title });
        await this.#take(deck);
        withdraw("deck");
        retry();
      } catch (error) {
        notify("deck", () => describeProblem(error, file.name));
      }
    };
    return new Obstacle(
      () => t("deck-missing", { title }),
      (retry) => html`
        ${fileButton(t("deck-open"), ([file]) => open(file, retry))}
        <a class="button" href=${addressOf({})}>${t("all-games")}</a>`,
    );
  }

  /** @param {number} card @param {(question: string) => Promise<string>} askHost */
  async #fetch(card, askHost) {
    const picture = readPicture(JSON.parse(await askHost(String(card))), card - FIRST_PICTURE);
    await loadImage(picture.image);
    this.#pictures.set(String(card), picture);
  }
}
