// Gets a match's deck ready to be drawn, or says why it cannot be.

import { html, nothing } from "lit-html";
import { answerGuests, askHost, isGuest } from "../../../app/live/extras.js";
import { FIRST_PICTURE } from "../../../generated/focus/deck-limits.js";
import { addressOf } from "../../../platform/address.js";
import { loadTexts, t } from "../../../platform/language/texts.js";
import { notify, withdraw } from "../../../platform/ui/notices.js";
import { svgUrl } from "../../../table/canvas/pictures.js";
import { Obstacle } from "../../../table/obstacle.js";
import { DeckProblem, deckId } from "./deck.js";
import { checkDrawable, openDeckFile, readPicture } from "./deck-file.js";
import { listedDecks } from "./deck-list.js";
import { adoptDeck, loadDeck } from "./deck-store.js";
import { fileButton } from "./file-button.js";
import { findById, publishedFiles } from "./finding.js";
import { inPlay } from "./in-play.js";
import { deckTexts, describeProblem } from "./problems.js";
import { publishedDecks } from "./published.js";

/** @import { OwnDeck } from "../../../generated/focus/protocol.js" */
/** @import { Deck } from "./deck.js" */

const TOPIC = "deck-picture";
// What a guest shows for a picture that did not come, as when the link breaks.
const BLANK = {
  name: "?",
  image: svgUrl('<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'),
  like: [],
  colours: {},
};

// Guests may ask only for the pictures of the match that they are in.
answerGuests(TOPIC, (card) => {
  const { name, image } = inPlay.pictures.get(Number(card)) ?? {};
  return JSON.stringify({ name, image });
});

/** @param {string} id @param {Deck} deck */
function play(id, deck) {
  const pictures = new Map(deck.pictures.map((picture, n) => [FIRST_PICTURE + n, picture]));
  Object.assign(inPlay, { id, deck, pictures });
}

/** @param {number} card */
async function askForPicture(card) {
  const index = card - FIRST_PICTURE;
  const picture = readPicture(JSON.parse(await askHost(TOPIC, String(card))), index);
  await checkDrawable(picture, index);
  return picture;
}

/** A guest fetches each picture when it is first dealt. @param {string} id @param {number[]} cards */
async function fetchFromHost(id, cards) {
  if (inPlay.id !== id) Object.assign(inPlay, { id, deck: null, pictures: new Map() });
  const { pictures } = inPlay;
  const isWanted = (/** @type {number} */ card) => (pictures.get(card) ?? BLANK) === BLANK;
  for (const card of new Set(cards.filter((card) => card >= FIRST_PICTURE && isWanted(card)))) {
    pictures.set(card, await askForPicture(card).catch(() => BLANK));
  }
}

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
      play(id, standIn);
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

/** @param {OwnDeck} named As the match holds it. @param {number[]} cards Those about to be drawn. */
export async function prepareDeck(named, cards) {
  if (inPlay.id === named.id && inPlay.deck && canStandIn(inPlay.deck, named)) return;
  // A deck made only of our cards is whole in the match itself.
  if (!named.pictures.length) return play(named.id, { ...named, pictures: [] });
  await loadTexts(deckTexts);
  if (isGuest()) return fetchFromHost(named.id, cards);
  const deck = await findById(named.id);
  if (!deck || deck.pictures.length < named.pictures.length) throw await missing(named);
  play(named.id, deck);
}
