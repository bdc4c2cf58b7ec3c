// The cards just drawn. They stay on the table while play goes on, so nobody waits to read them.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { t } from "../../platform/language/texts.js";
import { openDialog } from "../../platform/ui/dialog.js";
import { img } from "./images.js";

/** @import { CardFace, SceneCard } from "../../generated/spiderwick/protocol.js" */
/** @import { SpiderwickDisplay } from "./types.js" */

/** @param {SpiderwickDisplay} display @param {CardFace} card */
export const cardFace = ({ text }, { picture, title, story }) => html`
  ${img(picture, "picture")}
  <strong>${text(title)}</strong>
  ${story ? html`<em>${text(story)}</em>` : nothing}`;

/** @param {SpiderwickDisplay} display @param {SceneCard} card */
const contents = (display, card) => html`
  ${cardFace(display, card)} ${img(card.drawer, "drawer")}
  <span class="effect">${img(card.sign)}${display.text(card.effect)}</span>`;

/** @param {SpiderwickDisplay} display @param {boolean} isHeroLow Whether they would hide it. */
export function drawnCards(display, isHeroLow) {
  const { cards } = display.scene;
  if (!cards) return nothing;
  /** @param {SceneCard} card */
  const look = (card) =>
    openDialog(
      () => t("spiderwick-last-card"),
      () => html`<div class="story-card ${card.colour}">${contents(display, card)}</div>`,
    );
  return html`
    <div class="drawn ${isHeroLow ? "above" : ""}">
      ${repeat(
        cards,
        ({ n }) => n,
        (card) => html`<button class="story-card ${card.colour}" aria-haspopup="dialog"
          @click=${() => look(card)}>${contents(display, card)}</button>`,
      )}
    </div>`;
}
