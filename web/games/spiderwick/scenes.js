// What comes up in front of the board: a fight, and the winners. Both are told in words too.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { t } from "../../platform/language/texts.js";
import { svgUrl } from "../../table/canvas/pictures.js";
import { CARD_PICTURES } from "./art/cards.js";
import { FIGURES, PATRONS } from "./art/figures.js";
import { PICTOGRAMS } from "./art/pictograms.js";
import { GUIDE } from "./art/pieces.js";
import { cardBack, cardFace } from "./cards.js";
import { nameOf } from "./names.js";

/** @import { FrameFight } from "../../generated/spiderwick/protocol.js" */
/** @import { BoardModel, SpiderwickDisplay } from "./types.js" */

const MOST_BACKS = 6;

/** The scene gives way to the board once the loser is on its way back. @param {SpiderwickDisplay} display */
export function shownFight({ frame, acting, view, next }) {
  const isOnBoard = acting
    ? ["roll", "walk"].includes(acting.event.kind)
    : view.phase === "giving" && next.length > 0;
  return isOnBoard ? null : frame.fight;
}

/** @param {SpiderwickDisplay} display @param {BoardModel} model @param {string} figure */
function fighter(display, { frame, moods }, figure) {
  const { seat, side } = frame.figures[figure];
  const mood = moods[figure] ?? "calm";
  const backs = Array.from({ length: Math.min(frame.hands[seat], MOST_BACKS) });
  // A child presses the cards that they see. The keyboard has "Play one card" beside the board.
  const offer = display.next.find((each) => each.seat === seat && each.facts.kind === "fight");
  const play = () => offer && display.dispatch({ type: "press", offer });
  return html`
    <div class="fighter ${side} ${mood}" ?data-may-play=${Boolean(offer)} @click=${play}>
      <img class="body" src=${svgUrl(FIGURES[mood][figure])} alt="" />
      <span>
        <strong>${nameOf(display, figure)}</strong>
        <span class="fan">${backs.map(() => html`<img src=${cardBack(side)} alt="" />`)}</span>
      </span>
    </div>`;
}

/** Each side's last card lies face up. @param {FrameFight} fight @param {0 | 1} turn 0 for the child. */
function playedCard({ cards }, turn) {
  const id = cards.findLast((_, index) => index % 2 === turn);
  const colour = turn ? "green" : "blue";
  if (!id) return html`<div class="story-card empty"></div>`;
  return keyed(id, html`<div class="story-card ${colour}">${cardFace(id)}</div>`);
}

/** @param {SpiderwickDisplay} display @param {BoardModel} model @param {FrameFight} fight */
export function fightScene(display, model, fight) {
  const { frame, acting } = display;
  const { child, goblin, cards, loser } = fight;
  const holder = frame.guide === frame.figures[goblin].seat ? "goblins" : "children";
  const isAtStake = holder === "goblins" || frame.guide === child || acting?.event.kind === "guide";
  const last = cards.at(-1);
  const names = { child: nameOf(display, child), goblin: nameOf(display, goblin) };
  const cause = html`<p class="cause">${t(`spiderwick-event-fight-${fight.cause}`, names)}</p>`;
  const sign = fight.cause === "red-print" ? PICTOGRAMS.ambush : PICTOGRAMS.swords;
  const thrower = cards.length % 2 ? "children" : "goblins";
  return html`
    <div class="in-front" aria-hidden="true">
      <div class="duel" data-thrown=${last && !loser ? thrower : nothing}>
        ${fighter(display, model, child)}
        <img class="swords" src=${svgUrl(sign)} alt="" />
        ${fighter(display, model, goblin)} 
        ${last ? [playedCard(fight, 0), playedCard(fight, 1)] : cause}
        ${isAtStake ? html`<img class="guide ${holder}" src=${svgUrl(GUIDE)} alt="" />` : nothing}
        ${
          last && !loser
            ? keyed(last, html`<img class="missile" src=${svgUrl(CARD_PICTURES[last])} alt="" />`)
            : nothing
        }
      </div>
    </div>`;
}

/** The winners hand the guide over. @param {BoardModel} model @param {string} winner */
export function victory({ frame: { figures } }, winner) {
  /** @param {boolean} haveWon @param {"glad" | "sad"} mood */
  const team = (haveWon, mood) =>
    Object.keys(figures)
      .filter((figure) => (figures[figure].side === winner) === haveWon)
      .map((figure) => html`<img class=${mood} src=${svgUrl(FIGURES[mood][figure])} alt="" />`);
  return html`
    <div class="in-front" aria-hidden="true">
      <div class="victory ${winner === "goblins" ? "green" : "blue"}">
        <div class="winners">
          ${team(true, "glad")}
          <img class="guide" src=${svgUrl(GUIDE)} alt="" />
          <img src=${svgUrl(PATRONS[winner])} alt="" />
        </div>
        <div class="losers">${team(false, "sad")}</div>
      </div>
    </div>`;
}
