// The deck on paper: its cards to cut out, and the 16 markers that give the secrets.

import { html, render } from "lit-html";
import { t } from "../../../../platform/language/texts.js";
import { cardName, cardPicture } from "../../cards.js";
import { markerPicture, PLACES, rowAndColumn } from "../../real-box/marker.js";

/** @import { Deck } from "../deck.js" */

const CARDS_ON_A_PAGE = 12;

/** @param {Deck} deck @param {HTMLElement} holder */
export function layOutSheets(deck, holder) {
  const cards = [
    ...deck.pictures,
    ...deck.cards.map((card) => ({ name: cardName(card), image: cardPicture(card) })),
  ].map(({ name, image }) => html`<div><img src=${image} alt="" /><span>${name}</span></div>`);
  const pages = Array.from({ length: Math.ceil(cards.length / CARDS_ON_A_PAGE) }, (_, page) =>
    cards.slice(page * CARDS_ON_A_PAGE, (page + 1) * CARDS_ON_A_PAGE),
  );
  const markers = PLACES.map(
    (place) => html`<div>${markerPicture([place])}${t("maker-marker", rowAndColumn(place))}</div>`,
  );
  render(
    html`
      ${pages.map((page) => html`<section><p>${deck.title}</p><div class="cut">${page}</div></section>`)}
      <section>
        <p>${t("maker-markers-about")}</p>
        <div class="cut markers">${markers}</div>
      </section>`,
    holder,
  );
}

/** @param {Deck} deck @param {HTMLElement} holder */
export async function printDeck(deck, holder) {
  layOutSheets(deck, holder);
  await Promise.allSettled([...holder.querySelectorAll("img")].map((image) => image.decode()));
  print();
}
