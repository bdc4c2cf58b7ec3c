// The deck on paper: its cards to cut out, and the 16 markers that give the secrets.

import { html, render } from "lit-html";
import { t } from "../../../../platform/language/texts.js";
import { part } from "../../../../platform/prose-page.js";
import { cardName, cardPicture } from "../../cards.js";
import { markerPicture, PLACES, rowAndColumn } from "../../real-box/marker.js";

/** @param {import("../deck.js").Deck} deck @returns Once every picture can be printed. */
export function layOutSheets({ title, cards, pictures }) {
  const faces = [
    ...pictures,
    ...cards.map((card) => ({ name: cardName(card), image: cardPicture(card) })),
  ].map(({ name, image }) => html`<div><img src=${image} alt="" /><span>${name}</span></div>`);
  const markers = PLACES.map(
    (place) => html`<div>${markerPicture([place])}${t("maker-marker", rowAndColumn(place))}</div>`,
  );
  render(html`<p>${title}</p>${faces}`, part("printed-cards"));
  render(markers, part("printed-markers"));
  return Promise.allSettled([...part("sheets").querySelectorAll("img")].map((img) => img.decode()));
}
