// Each seat's combat cards, and the goblins' cages.

import { html, nothing } from "lit-html";
import { t } from "../../platform/language/texts.js";
import { svgUrl } from "../../table/canvas/pictures.js";
import { CARD_PICTURES } from "./art/cards.js";
import { FIGURES } from "./art/figures.js";
import { CAGE, GUIDE } from "./art/pieces.js";
import { cardBack } from "./cards.js";
import { anyOf } from "./names.js";

/** @import { SpiderwickDisplay } from "./types.js" */

/** @param {string} seat */
export const portrait = (seat) => svgUrl(FIGURES.calm[seat] ?? FIGURES.calm.goblin1);

/** @param {SpiderwickDisplay} display @param {string} seat */
export function seatText({ frame, name }, seat) {
  const cards = t("spiderwick-cards", { count: frame.hands[seat] });
  const text = t("spiderwick-hand", { name: name(seat), cards });
  return frame.guide === seat ? `${text} ${t("spiderwick-has-guide")}` : text;
}

/** @param {SpiderwickDisplay} display */
export function cagesText({ frame: { cages } }) {
  const held = t("spiderwick-cages", { count: cages.won.length });
  if (!cages.waiting.length) return held;
  return `${held} ${t("spiderwick-event-cages-taken", { numbers: anyOf(cages.waiting) })}`;
}

/** @param {SpiderwickDisplay} display @param {string} seat */
function hand({ frame, screen, view }, seat) {
  const known = (screen.all_views?.[seat] ?? view).cards[seat] ?? [];
  return Array.from({ length: frame.hands[seat] }, (_, index) => {
    const id = known[index];
    if (!id) return html`<img src=${cardBack(frame.figures[seat]?.side ?? "goblins")} alt="" />`;
    const title = t(`spiderwick-card-${id}`);
    return html`<img class="face-up" src=${svgUrl(CARD_PICTURES[id])} alt=${title} title=${title} />`;
  });
}

/** @param {SpiderwickDisplay} display */
export const holdings = (display) => html`
  <ul class="holdings">
    ${Object.keys(display.frame.hands).map(
      (seat) => html`
        <li>
          <img src=${portrait(seat)} alt="" />
          <span>${seatText(display, seat)}</span>
          ${display.frame.guide === seat ? html`<img src=${svgUrl(GUIDE)} alt="" />` : nothing}
          <span class="hand">${hand(display, seat)}</span>
        </li>`,
    )}
    <li><img src=${svgUrl(CAGE)} alt="" /><span>${cagesText(display)}</span></li>
  </ul>`;
