// Asking what any square is, by a tap or with the arrow keys.

import { html, nothing } from "lit-html";
import BOARD from "../../generated/spiderwick/board.json" with { type: "json" };
import { announce } from "../../platform/access/announcer.js";
import { nearestAhead } from "../../platform/access/keyboard.js";
import { t } from "../../platform/language/texts.js";
import { placed } from "../../table/view/buttons.js";
import { centre, PITCH, squaresOf } from "./geometry.js";
import { targetAt } from "./markers.js";
import { figureIn, standing } from "./positions.js";
import { hasMemoryAid } from "./selection.js";

/** @import { Text } from "../../generated/protocol.js" */
/** @import { Shot } from "./camera.js" */
/** @import { Point } from "./geometry.js" */
/** @import { SpiderwickDisplay, Stage } from "./types.js" */

/** @param {SpiderwickDisplay} display @param {string} square @returns {Text} */
function about({ screen, scene }, square) {
  const token = scene.tokens?.find((each) => each.square === square);
  const parts = [
    BOARD.editions[screen.edition].descriptions[square],
    (hasMemoryAid() && token?.reminder?.text) || scene.remarks?.[square],
  ];
  return { join: "sentences", parts: parts.filter((part) => part !== undefined) };
}

/** Press the square's one offer, or else say what it is and why it cannot be chosen. @param {SpiderwickDisplay} display @param {string} square */
function choose(display, square) {
  const [offer, another] = display.next.filter(({ facts }) => facts.square === square);
  const what = about(display, square);
  if (offer && !another) display.dispatch({ type: "press", offer });
  else if (offer) display.dispatch({ type: "say", text: what });
  else display.dispatch({ type: "why-not", target: square, what });
}

/** @param {SpiderwickDisplay} display @param {Shot} shot @param {Point} tap On the stage. */
export function tapBoard(display, shot, tap) {
  const { scene } = display;
  const [x, y] = [(tap.x - shot.x) / shot.scale, (tap.y - shot.y) / shot.scale];
  const spots = squaresOf(scene.area).map((square) => ({ square, ...centre(square, scene.area) }));
  // The hero may stand beside its square, and its head is above it.
  const [square, feet] = [figureIn(scene, scene.hero)?.square, standing(scene, scene.hero)];
  if (square && feet) spots.push({ square, x: feet.x, y: feet.y - 35 });
  /** @param {Point} spot */
  const gap = (spot) => Math.hypot(spot.x - x, spot.y - y);
  const nearest = spots.reduce((best, spot) => (gap(spot) < gap(best) ? spot : best));
  if (gap(nearest) < PITCH * 0.75) choose(display, nearest.square);
}

/**
 * One button that the arrow keys carry from square to square. A screen reader keeps those keys for
 * itself, except in a toolbar.
 * @param {SpiderwickDisplay} display @param {Stage} stage @param {Shot} shot
 * @param {string | null} explored @param {(square: string | null) => void} moveTo
 */
export function explorer(display, stage, shot, explored, moveTo) {
  const { scene } = display;
  const squares = squaresOf(scene.area);
  const square = explored ?? figureIn(scene, scene.hero)?.square;
  if (!square || !squares.includes(square)) return nothing;
  /** @param {string} each */
  const place = (each) => centre(each, scene.area);
  /** @param {KeyboardEvent} event */
  const step = (event) => {
    const next = nearestAhead(event, square, squares, place);
    if (!next) return;
    moveTo(next);
    announce(`${display.text({ join: "sentences", parts: [BOARD.names[next]] })}.`);
    display.dispatch({ type: "say", text: about(display, next) });
  };
  return html`
    <div role="toolbar">
      <button class="spot explorer" data-own-arrows aria-label=${t("spiderwick-explore")}
        .style=${placed(targetAt(stage, shot, place(square)))}
        @click=${() => choose(display, square)} @keydown=${step} @blur=${() => moveTo(null)}></button>
    </div>`;
}
