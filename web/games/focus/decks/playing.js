// Gets a match's deck ready to be drawn, or says why it cannot be.

import { html, nothing } from "lit-html";
import { FIRST_PICTURE } from "../../../generated/focus/deck-limits.js";
import { addressOf } from "../../../platform/address.js";
import { loadTexts, t } from "../../../platform/language/texts.js";
import { notify, withdraw } from "../../../platform/ui/notices.js";
import { Obstacle } from "../../../table/obstacle.js";
import { DeckProblem, deckId } from "./deck.js";
import { checkDrawable, openDeckFile, readPicture } from "./deck-file.js";
import { listedDecks } from "./deck-list.js";
import { adoptDeck, loadDeck } from "./deck-store.js";
import { fileButton } from "./file-button.js";
import { findById, publishedFiles } from "./finding.js";
import { deckTexts, describeProblem } from "./problems.js";
import { publishedDecks } from "./published.js";

/** @import { OwnDeck } from "../../../generated/focus/protocol.js" */
/** @import { Deck, Picture } from "./deck.js" */

const BLANK = {
  name: "?",
  image: "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'/>",
};

/** The later versions of decks that the player has agreed to go on with. @type {Map<string, Deck>} */
const standIns = new Map();

/**
 * Whether a later version still has the match's pictures in their places, as after a name was
 * corrected. A save knows a picture only by its colours.
 * @param {Deck} deck @param {OwnDeck} named
 */
const canStandIn = (deck, named) =>
  named.pictures.every(
    ({ colours }, index) =>
      JSON.stringify(colours) === JSON.stringify(deck.pictures[index]?.colours),
  );

/** @param {string} title */
async function decksTitled(title) {
  const listed = listedDecks().filter((entry) => entry.title === title);
  const stored = await Promise.all(listed.map(({ key }) => loadDeck(key)));
  const all = [...stored, ...(await publishedDecks(await publishedFiles()))];
  return all.flatMap((deck) => (deck?.title === title ? [deck] : []));
}

/** @param {OwnDeck} named */
async function missing(named) {
  const { id, title } = named;
  const versions = await decksTitled(title);
  const standIn = versions.find((deck) => canStandIn(deck, named));

  /** @param {() => void} retry */
  function standInButton(retry) {
    if (!standIn) return nothing;
    const goOn = () => {
      standIns.set(id, standIn);
      retry();
    };
    return html`<button class="primary" @click=${goOn}>${t("deck-go-on")}</button>`;
  }

  /** @param {File} file @param {() => void} retry */
  async function open(file, retry) {
    try {
      const deck = await openDeckFile(file);
      if (deckId(deck) !== id) throw new DeckProblem("other", { title });
      await adoptDeck(deck);
      withdraw("deck");
      retry();
    } catch (error) {
      notify("deck", () => describeProblem(error, file.name));
    }
  }

  return new Obstacle(
    () => (versions.length ? t("deck-changed", { title }) : t("deck-missing", { title })),
    (retry) => html`
      ${standInButton(retry)} ${fileButton(t("deck-open"), ([file]) => open(file, retry))}
      <a class="button" href=${addressOf({})}>${t("all-games")}</a>`,
  );
}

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
    if (!this.#askHost) return this.#load();
    for (const card of wanted) await this.#fetch(card, this.#askHost).catch(() => {});
  }

  async #load() {
    const named = this.#named;
    const deck = standIns.get(named.id) ?? (await findById(named.id));
    if (!deck || deck.pictures.length < named.pictures.length) throw await missing(named);
    this.#pictures = new Map(deck.pictures.map((each, n) => [String(FIRST_PICTURE + n), each]));
  }

  /** @param {number} card @param {(question: string) => Promise<string>} askHost */
  async #fetch(card, askHost) {
    const index = card - FIRST_PICTURE;
    const picture = readPicture(JSON.parse(await askHost(String(card))), index);
    await checkDrawable(picture, index);
    this.#pictures.set(String(card), picture);
  }
}
