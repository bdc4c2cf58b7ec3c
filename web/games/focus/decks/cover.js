import { html } from "lit-html";
import { cardPicture } from "../cards.js";
import "./cover.css";

const SHOWN = 3;

/** A few of a deck's cards, fanned out. @param {number[]} cards Ours. @param {string} [image] The first of its own. */
export function cover(cards, image) {
  const images = [...cards.map(cardPicture), ...(image ? [image] : [])].slice(-SHOWN);
  return html`<span class="deck-cover">${images.map((src) => html`<img src=${src} alt="" />`)}</span>`;
}
