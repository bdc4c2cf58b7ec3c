// A fight: the two fighters, the cards that they have played, and a hand to play from.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { t } from "../../platform/language/texts.js";
import { icon, iconButton } from "../../platform/ui/icons.js";
import { voteBadge, votesInWords } from "../../table/view/votes.js";
import { img } from "./images.js";

/** @import { Fighter, HandCard, SceneFight } from "../../generated/spiderwick/protocol.js" */
/** @import { SpiderwickDisplay } from "./types.js" */

/** @param {SpiderwickDisplay} display @param {Fighter} fighter @param {string} [guide] The side that has it. */
const fighter = ({ text }, { side, name, picture, mood, cards, played }, guide) => html`
  <div class="fighter ${side} ${mood}">
    ${img(picture, "body")} ${guide === side ? img("guide", "guide") : nothing}
    <strong>${text(name)}</strong>
    <span class="fan">${cards.map((card) => html`<i>${img(card)}</i>`)}</span>
  </div>
  <div class="played ${side}">
    ${played ? keyed(played.picture, html`${img(played.picture)}${text(played.title)}`) : nothing}
  </div>`;

/** @param {SpiderwickDisplay} display @param {HandCard} card @param {number} place @param {HandCard[]} hand */
function handCard(display, { picture, title, move, swapped }, place, hand) {
  const { next, text, dispatch } = display;
  const offer = next.find((each) => each.move === move);
  if (!offer)
    return html`<li aria-hidden="true"><p>${img(picture)}<span>${text(title)}</span></p></li>`;
  const swap = t("spiderwick-swap-cards", {
    first: text(hand[place - 1]?.title),
    second: text(title),
  });
  const isHinted = offer.facts.is_in_hand && display.isHinted(offer);
  const isFirst = offer.facts.is_in_hand && (display.screen.hint ? isHinted : !place);
  return html`
    <li>
      <button class=${isHinted ? "hinted" : ""} data-move=${offer.move} data-seat=${offer.seat}
        ?data-focus=${isFirst} aria-label=${text(offer.facts.spoken ?? offer.label)}
        aria-description=${votesInWords(display, offer)}
        @click=${() => dispatch({ type: "press", offer })}>
        ${img(picture)}<span>${text(title ?? offer.label)}</span>${voteBadge(display, offer)}
      </button>
      ${swapped ? iconButton("swap", swap, () => dispatch({ type: "arrange", order: swapped })) : nothing}
    </li>`;
}

/** @param {Record<string, number>} counts */
const unseenCards = (counts) => html`
  <p class="not-seen">
    <small>${img("green")}${t("spiderwick-unseen")}</small>
    ${Object.entries(counts).map(([sign, count]) => html`<b>${img(sign)}${count}</b>`)}
  </p>`;

/** All but the hand is told in words elsewhere. @param {SpiderwickDisplay} display @param {SceneFight} fight */
export const duel = (
  display,
  { sign, fighters, hand, caption, calls_everyone, unseen, guide, blow },
) => html`
  <div class="duel" data-thrown=${blow?.side ?? nothing}>
    <div class="fighters" aria-hidden="true">
      ${fighters.map((each) => fighter(display, each, guide))}
      ${fighters[0]?.played ? nothing : img(sign, "swords")}
      ${blow ? keyed(blow.picture, img(blow.picture, "missile")) : nothing}
    </div>
    <div class="between" aria-hidden="true">
      <p class=${calls_everyone ? "everyone" : "caption"}>
        ${calls_everyone ? icon("eye") : nothing}${display.text(caption)}
      </p>
      ${unseen && !calls_everyone ? unseenCards(unseen) : nothing}
    </div>
    <ol class="hand ${hand[1]?.swapped ? "arranging" : ""}" .style=${`--cards:${hand.length}`} ?data-many=${hand.length > 4}
      aria-label=${t("spiderwick-your-cards")} aria-hidden=${!display.next.length || nothing}>
      ${hand.map((card, place) => handCard(display, card, place, hand))}
    </ol>
  </div>`;
