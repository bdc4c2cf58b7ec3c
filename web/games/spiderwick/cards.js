// The cards just drawn, and a fight's result. They lie beside the choices, and cover no square.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { t } from "../../platform/language/texts.js";
import { openDialog } from "../../platform/ui/dialog.js";
import { img } from "./images.js";

/** @import { SceneCard } from "../../generated/spiderwick/protocol.js" */
/** @import { SpiderwickDisplay } from "./types.js" */

/** @param {SpiderwickDisplay} display @param {SceneCard} card */
const contents = ({ text }, { picture, title, story, drawer, sign, effect }) => html`
  ${img(picture, "picture")} ${img(drawer, "drawer")}
  <strong>${text(title)}</strong>
  ${story ? html`<em>${text(story)}</em>` : nothing}
  <span class="effect">${img(sign)}${text(effect)}</span>`;

/** @param {SpiderwickDisplay} display */
export function recentCards(display) {
  const { cards } = display.scene;
  if (!cards) return undefined;
  /** @param {SceneCard} card */
  const look = (card) =>
    openDialog(
      () => t("spiderwick-last-card"),
      () => html`<div class="story-card ${card.colour}">${contents(display, card)}</div>`,
    );
  /** @param {SceneCard} card */
  const button = (card) => html`
    <button class="story-card ${card.colour}" aria-haspopup="dialog"
      @click=${() => look(card)}>${contents(display, card)}</button>`;
  return html`<div class="drawn">${repeat(cards, ({ n }) => n, button)}</div>`;
}
