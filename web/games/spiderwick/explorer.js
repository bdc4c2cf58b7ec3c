// Asking what any square is, by a tap or with the arrow keys.

import { html, nothing } from "lit-html";
import { announce } from "../../platform/access/announcer.js";
import { nearestAhead } from "../../platform/access/keyboard.js";
import { capital, t } from "../../platform/language/texts.js";
import { placed } from "../../table/view/buttons.js";
import { centre, PITCH } from "./art/geometry.js";
import { targetAt } from "./markers.js";
import { aboutSquare, spokenSquare } from "./names.js";
import { standing } from "./positions.js";
import { SQUARES } from "./squares.js";

/** @import { Point } from "./art/geometry.js" */
/** @import { Shot } from "./camera.js" */
/** @import { BoardModel, SpiderwickDisplay, Stage } from "./types.js" */

/** Press the square's one offer, or else say what it is and why it cannot be chosen. @param {SpiderwickDisplay} display @param {BoardModel} model @param {string} square */
function choose(display, model, square) {
  const [offer, another] = display.next.filter(({ facts }) => facts.square === square);
  const what = () => aboutSquare(display, model, square);
  if (offer && !another) display.dispatch({ type: "press", offer });
  else if (offer) display.dispatch({ type: "say", sentence: what });
  else display.dispatch({ type: "why-not", target: square, what });
}

/** @param {SpiderwickDisplay} display @param {BoardModel} model @param {Shot} shot @param {Point} tap On the stage. */
export function tapBoard(display, model, shot, tap) {
  const [x, y] = [(tap.x - shot.x) / shot.scale, (tap.y - shot.y) / shot.scale];
  const hero = standing(model, model.hero);
  const spots = [
    ...SQUARES[model.scene].map((square) => ({ square, ...centre(square, model.scene) })),
    // The hero may stand beside its square, and its head is above it.
    ...(hero
      ? [{ square: model.frame.figures[model.hero].square, x: hero.x, y: hero.y - 35 }]
      : []),
  ];
  /** @param {Point} spot */
  const gap = (spot) => Math.hypot(spot.x - x, spot.y - y);
  const nearest = spots.reduce((best, spot) => (gap(spot) < gap(best) ? spot : best));
  if (gap(nearest) < PITCH * 0.75) choose(display, model, nearest.square);
}

/**
 * One button that the arrow keys carry from square to square.
 * @param {SpiderwickDisplay} display @param {BoardModel} model @param {Stage} stage @param {Shot} shot
 * @param {string} square Where it is. @param {(square: string | null) => void} moveTo
 */
export function explorer(display, model, stage, shot, square, moveTo) {
  const squares = SQUARES[model.scene];
  if (!squares.includes(square)) return nothing;
  /** @param {string} each */
  const place = (each) => centre(each, model.scene);
  /** @param {KeyboardEvent} event */
  const step = (event) => {
    const next = nearestAhead(event, square, squares, place);
    if (!next) return;
    moveTo(next);
    announce(`${capital(spokenSquare(next))}.`);
    display.dispatch({ type: "say", sentence: () => aboutSquare(display, model, next) });
  };
  return html`
    <button class="spot explorer" data-own-arrows aria-label=${t("spiderwick-explore")}
      .style=${placed(targetAt(stage, shot, place(square)))}
      @click=${() => choose(display, model, square)} @keydown=${step} @blur=${() => moveTo(null)}></button>`;
}
