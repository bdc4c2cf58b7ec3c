import { html } from "lit-html";
import { cardPicture } from "../cards.js";

/** Three cards, fanned out on a mat of the chapter's colour. @param {{ cover: number[], chapter: string }} entry */
export const cover = ({ cover: cards, chapter }) => html`
  <span class="case-cover" data-chapter=${chapter}>
    ${cards.map((card) => html`<img src=${cardPicture(card)} alt="" loading="lazy" />`)}
  </span>`;
