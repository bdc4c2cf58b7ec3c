// A first match opens with the story in three pictures.

import { html, nothing } from "lit-html";
import { t } from "../../platform/language/texts.js";
import { svgUrl } from "../../table/canvas/pictures.js";
import PICTURES from "./aim.js";

/** @import { SpiderwickDisplay } from "./types.js" */

/** @param {SpiderwickDisplay} display */
export const isTellingStory = ({ lesson, mode, chosen }) =>
  lesson?.id === "story" && mode.name === "choosing" && !chosen;

/** In the short game the guide has been found already. @param {SpiderwickDisplay} display */
export const storyLines = ({ frame }) =>
  PICTURES.map((_, index) =>
    !index && frame.guide ? t("spiderwick-story-found") : t(`spiderwick-aim-${index + 1}`),
  );

/** @param {SpiderwickDisplay} display */
export const story = (display) => html`
  <ol class="opening">
    ${storyLines(display).map((line, index) => html`<li><img src=${svgUrl(PICTURES[index])} alt="" />${line}</li>`)}
  </ol>`;

/** @param {SpiderwickDisplay} display */
export const storyButton = (display) =>
  isTellingStory(display)
    ? html`<button data-continue @click=${() => display.dispatch({ type: "close-lesson" })}>
        ${t("spiderwick-skip-story")}
      </button>`
    : nothing;
