import { html } from "lit-html";
import { cardPicture } from "../cards.js";
import "./cover.css";

const SHOWN = 3;

/** A few of a deck's cards, fanned out. @param {import("./deck.js").Deck | undefined} deck */
export function cover(deck) {
  const own = deck?.pictures.slice(0, SHOWN).map(({ image }) => image) ?? [];
  const ours = deck?.cards.slice(-SHOWN).map(cardPicture) ?? [];
  const images = [...own, ...ours].slice(0, SHOWN);
  return html`<span class="deck-cover">${images.map((src) => html`<img src=${src} alt="" />`)}</span>`;
}
