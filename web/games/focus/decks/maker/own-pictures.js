// The part of the maker where photos and drawings are added and named.

import { html, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { MOST_CARDS } from "../../../../generated/focus/deck-limits.js";
import { t } from "../../../../platform/language/texts.js";
import { part } from "../../../../platform/prose-page.js";
import { cardName, cardPicture } from "../../cards.js";
import { LONGEST_NAME, tidy } from "../deck.js";
import { describeProblem } from "../problems.js";
import { suggestLikes } from "./our-cards.js";
import { editPicture, nameField } from "./picture-editor.js";
import { nameFromFile, readPictureFile } from "./picture-file.js";

/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft */
export function drawPictures(draft) {
  /** @param {number} card */
  const likeness = (card) => html`<img src=${cardPicture(card)} alt=${cardName(card)} />`;
  /** @param {{ key: string, name: string, like: number[], image: string }} picture */
  const tile = ({ key, name, like, image }) => html`
    <li>
      <button class="card-face" @click=${() => editPicture(draft, key)}>
        <img src=${image} alt=${t("maker-edit", { name })} />
        <span class="likes">${like.length ? [t("maker-like"), like.map(likeness)] : html`<b>${t("maker-like-nothing")}</b>`}</span>
      </button>
      ${nameField(draft, key, name)}
    </li>`;
  const tiles = repeat(draft.deck.pictures, ({ key }) => key, tile);
  render(tiles, part("own-pictures"));
}

/**
 * One after another, as several decoded photos would not fit in a phone's memory.
 * @param {Draft} draft @param {File[]} files @param {(count: number) => void} onDone
 * @returns {Promise<string[]>} What went wrong.
 */
export async function addPictures(draft, files, onDone) {
  const problems = [];
  for (const [index, file] of files.entries()) {
    if (draft.room <= 0) {
      const count = files.length - index;
      onDone(count);
      return [...problems, t("maker-left-out", { count, most: MOST_CARDS, file: file.name })];
    }
    try {
      const given = tidy(nameFromFile(file.name), LONGEST_NAME);
      const name = given || t("maker-unnamed", { number: draft.deck.pictures.length + 1 });
      await draft.addPicture({ ...(await readPictureFile(file)), name, like: suggestLikes(given) });
    } catch (error) {
      problems.push(describeProblem(error, file.name));
    }
    onDone(1);
  }
  // Otherwise the bar at the bottom hides the new cards' names.
  if (!document.activeElement?.matches(".field input")) {
    part("own-pictures").lastElementChild?.scrollIntoView({ block: "nearest" });
  }
  return problems;
}
