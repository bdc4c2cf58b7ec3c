// What comes up in front of the board: the story, a find, a fight. All are told in words too.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { t } from "../../platform/language/texts.js";
import { duel } from "./fight.js";
import { img } from "./images.js";
import { tokenOrder } from "./strip.js";

/** @import { Find } from "../../generated/spiderwick/protocol.js" */
/** @import { SpiderwickDisplay } from "./types.js" */

/** @param {SpiderwickDisplay} display */
export const isTellingStory = ({ lesson, mode, chosen }) =>
  lesson?.id === "story" && mode.name === "choosing" && !chosen;

/** @param {SpiderwickDisplay["dispatch"]} dispatch */
const leaveButton = (dispatch) => html`
  <button data-continue @click=${() => dispatch({ type: "close-lesson" })}>
    ${t("spiderwick-skip-story")}
  </button>`;

/** In the guided match, the first roll leaves it. @param {SpiderwickDisplay} display */
export const story = ({ scene, lesson, text, dispatch }) => html`
  <div class="opening">
    <ol>
      ${scene.story?.map((line, index) => html`<li>${img(`aim-${index + 1}`)}${text(line)}</li>`)}
    </ol>
    ${lesson?.is_prompt ? nothing : leaveButton(dispatch)}
  </div>`;

/** @param {Find} find */
const found = ({ picture, finder, look, wanted, edge }) => html`
  <div class="find ${look} ${edge}">
    ${img(finder, "finder")} <span class="thing">${img(picture)}</span> ${tokenOrder(wanted)}
  </div>`;

/** @param {SpiderwickDisplay} display */
export function inFront(display) {
  const { scene } = display;
  if (scene.fight) return html`<div class="in-front dim">${duel(display, scene.fight)}</div>`;
  if (!scene.find) return nothing;
  const find = keyed(scene.find.picture, found(scene.find));
  return html`<div class="in-front" aria-hidden="true">${find}</div>`;
}
