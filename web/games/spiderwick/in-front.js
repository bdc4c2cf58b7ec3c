// What comes up in front of the board: the story, a find, a fight. All are told in words too.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { cardFace } from "./cards.js";
import { img } from "./images.js";
import { tokenOrder } from "./strip.js";

/** @import { Fighter, Find, Parries, SceneFight } from "../../generated/spiderwick/protocol.js" */
/** @import { SpiderwickDisplay } from "./types.js" */

/** @param {SpiderwickDisplay} display */
export const isTellingStory = ({ lesson, mode, chosen }) =>
  lesson?.id === "story" && mode.name === "choosing" && !chosen;

/** @param {SpiderwickDisplay} display */
export const story = ({ scene, text }) => html`
  <ol class="opening">
    ${scene.story?.map((line, index) => html`<li>${img(`aim-${index + 1}`)}${text(line)}</li>`)}
  </ol>`;

/** @param {SpiderwickDisplay} display @param {Fighter} fighter */
function fighter({ next, dispatch, text }, { side, name, picture, mood, hand, move }) {
  // A child presses the cards that they see. The keyboard has the same move beside the board.
  const offer = next.find((each) => each.move === move);
  const play = () => offer && dispatch({ type: "press", offer });
  return html`
    <div class="fighter ${side} ${mood}" ?data-may-play=${Boolean(offer)} @click=${play}>
      ${img(picture, "body")}
      <span>
        <strong>${text(name)}</strong>
        <span class="fan">${hand.map((card) => img(card))}</span>
      </span>
    </div>`;
}

/** @param {SpiderwickDisplay} display @param {Fighter} fighter */
function playedCard(display, { played }) {
  if (!played) return html`<div class="story-card empty"></div>`;
  const card = html`<div class="story-card ${played.colour}">${cardFace(display, played)}</div>`;
  return keyed(played.picture, card);
}

/** @param {Parries} parries */
const parriesOfKind = ({ sign, cards }) => html`
  <span>
    ${img(sign, "sign")}
    ${cards.map(({ picture, is_gone }) => html`<i ?data-gone=${is_gone}>${img(picture)}</i>`)}
  </span>`;

/** @param {SpiderwickDisplay} display @param {SceneFight} fight */
function duel(display, { sign, fighters, cause, guide, blow, parries }) {
  const below = cause
    ? html`<p class="cause">${display.text(cause)}</p>`
    : fighters.map((each) => playedCard(display, each));
  return html`
    <div class="duel ${parries ? "with-kinds" : ""}" data-thrown=${blow?.side ?? nothing}>
      ${fighters.map((each) => fighter(display, each))} ${img(sign, "swords")} ${below}
      ${parries ? html`<div class="parries">${parries.map(parriesOfKind)}</div>` : nothing}
      ${guide ? img("guide", `guide ${guide}`) : nothing}
      ${blow ? keyed(blow.picture, img(blow.picture, "missile")) : nothing}
    </div>`;
}

/** @param {Find} find */
const found = ({ picture, finder, look, wanted, edge }) => html`
  <div class="find ${look} ${edge}">
    ${img(finder, "finder")} <span class="thing">${img(picture)}</span> ${tokenOrder(wanted)}
  </div>`;

/** Null while the board is clear. @param {SpiderwickDisplay} display */
export function inFront(display) {
  const { scene } = display;
  const find = scene.find && keyed(scene.find.picture, found(scene.find));
  const content = scene.fight ? duel(display, scene.fight) : find;
  return content
    ? html`<div class="in-front ${find ? "clear" : ""}" aria-hidden="true">${content}</div>`
    : null;
}
