// The cards just drawn. They stay on the table while play goes on, so nobody waits to read them.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { t } from "../../platform/language/texts.js";
import { openDialog } from "../../platform/ui/dialog.js";
import { svgUrl } from "../../table/canvas/pictures.js";
import { CARD_PICTURES } from "./art/cards.js";
import { FIGURES } from "./art/figures.js";
import { PICTOGRAMS } from "./art/pictograms.js";
import { CARD_BACKS } from "./art/pieces.js";
import { nameOf } from "./names.js";

/** @import { CardAction, DrawnCard } from "../../generated/spiderwick/protocol.js" */
/** @import { SpiderwickDisplay } from "./types.js" */

/** @type {Record<CardAction, string>} */
const SIGNS = {
  keep: PICTOGRAMS.card,
  forward: PICTOGRAMS.forward,
  back: PICTOGRAMS.back,
  "to-swords": PICTOGRAMS.swords,
  "to-crossing": PICTOGRAMS.crossing,
  push: PICTOGRAMS.push,
  disarm: PICTOGRAMS.disarm,
  rally: PICTOGRAMS.rally,
  take: PICTOGRAMS.take,
};

/** @param {string} side */
export const cardBack = (side) => svgUrl(side === "goblins" ? CARD_BACKS.green : CARD_BACKS.blue);

/** A card's picture, title and line. @param {string} id */
export const cardFace = (id) => html`
  <img class="picture" src=${svgUrl(CARD_PICTURES[id])} alt="" />
  <strong>${t(`spiderwick-card-${id}`)}</strong>
  <em>${t(`spiderwick-card-${id}.story`)}</em>`;

/** The card drawn in this event, if those at this screen may see it. @param {SpiderwickDisplay} display @param {number} n */
export function faceOf({ log, screen }, n) {
  const event = log.find((each) => each.n === n);
  return (event?.kind === "card" && event.id) || screen.pictures[n];
}

/** @param {SpiderwickDisplay} display @param {DrawnCard} card */
function contents(display, { n, id, colour, figure, action, count, target }) {
  const face = id ?? faceOf(display, n);
  const isOwnHand = display.frame.figures[figure].seat === target;
  const values = { count, name: nameOf(display, isOwnHand ? figure : target) };
  const back = html`
    <img class="picture" src=${cardBack(colour === "green" ? "goblins" : "children")} alt="" />
    <strong>${t("spiderwick-combat-card")}</strong>`;
  return html`
    ${face ? cardFace(face) : back}
    <img class="drawer" src=${svgUrl(FIGURES.calm[figure])} alt="" />
    <span class="effect">
      <img src=${svgUrl(SIGNS[action])} alt="" />${t(`spiderwick-action-${action}`, values)}
    </span>`;
}

/**
 * Those drawn since a person here last rolled to walk.
 * @param {SpiderwickDisplay} display @param {boolean} isHeroLow Whether they would hide it.
 */
export function drawnCards(display, isHeroLow) {
  const { frame, log, screen } = display;
  const roll = log.findLast(
    (event) =>
      event.kind === "roll" && event.purpose === "walk" && screen.seats.includes(event.seat),
  );
  // After a fight, a combat card may well be gone.
  const fight = log.findLast(({ kind }) => kind === "fight")?.n ?? 0;
  const cards = frame.drawn.filter(
    ({ n, action }) => n > (roll?.n ?? 0) && (action !== "keep" || n > fight),
  );
  if (!cards.length) return nothing;
  /** @param {DrawnCard} card */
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
