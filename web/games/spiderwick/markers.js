import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { placed } from "../../table/view/buttons.js";
import { voteBadge, votesInWords } from "../../table/view/votes.js";
import { onStage, TARGET } from "./camera.js";
import { centre, PITCH } from "./geometry.js";
import { img } from "./images.js";
import { standing } from "./positions.js";

/** @import { SpiderwickScene } from "../../generated/spiderwick/protocol.js" */
/** @import { Shot } from "./camera.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Pointer, SpiderwickDisplay, SpiderwickOffer, Stage } from "./types.js" */

/** Where in the world an offer points, if anywhere. @param {SpiderwickScene} scene @param {SpiderwickOffer} offer */
export function aimOf(scene, { facts }) {
  if (facts.figure && !facts.path) return standing(scene, facts.figure);
  return facts.square ? centre(facts.square, scene.area) : null;
}

/** A walk's arrow points the way that the figure would be going. @param {SpiderwickOffer} offer */
export function turnOf({ facts: { arrow, path = [] } }) {
  if (!arrow) return 0;
  const [from, to] = path.slice(-2).map((square) => centre(square));
  return Math.atan2(to.y - from.y, to.x - from.x) + (arrow === "forward" ? 0 : Math.PI);
}

/** A round target on a world point, kept within the stage. @param {Stage} stage @param {Shot} shot @param {Point} point */
export function targetAt(stage, shot, point) {
  const size = Math.max(TARGET, PITCH * shot.scale * 0.94);
  const { x, y } = onStage(shot, point);
  return {
    x: Math.min(Math.max(x - size / 2, 0), stage.width - size),
    y: Math.min(Math.max(y - size / 2, stage.top), stage.height - size),
    width: size,
    height: size,
  };
}

/**
 * The offers that get a button on the board. One that is listed too may go without, if it is out of
 * the shot or would cover another. One that is not listed never does.
 * @param {SpiderwickDisplay} display @param {Stage} stage @param {Shot} shot
 */
function placeOffers({ next, scene }, stage, shot) {
  /** @type {{ offer: SpiderwickOffer, box: ReturnType<typeof targetAt> }[]} */
  const found = [];
  const walks = next.filter(({ facts }) => facts.path);
  for (const offer of [...walks, ...next.filter((each) => !walks.includes(each))]) {
    const aim = aimOf(scene, offer);
    if (!aim) continue;
    const [{ x, y }, box] = [onStage(shot, aim), targetAt(stage, shot, aim)];
    const isSeen = x > 8 && x < stage.width - 8 && y > stage.top + 4 && y < stage.height - 8;
    const isCovering = found.some((f) => Math.hypot(f.box.x - box.x, f.box.y - box.y) < TARGET - 1);
    if (offer.rank === "board" || (isSeen && !isCovering)) found.push({ offer, box });
  }
  return found;
}

/**
 * A button on each square that can be chosen. Those that matter show what would happen there.
 * @param {SpiderwickDisplay} display @param {Stage} stage @param {Shot} shot
 * @param {Pointer} point
 */
export const markers = (display, stage, shot, point) =>
  repeat(
    placeOffers(display, stage, shot),
    ({ offer }) => offer.move,
    ({ offer, box }) => {
      const { facts, label, picture } = offer;
      const hasPicture = picture && facts.marker?.startsWith("listed") && facts.kind !== "turn";
      return html`
        <button class="spot marker ${facts.marker} ${display.isHinted(offer) ? "hinted" : ""}"
          .style=${`${placed(box)};--square:${PITCH * shot.scale * 0.88}px;--turn:${turnOf(offer)}rad`}
          data-move=${offer.move} data-seat=${offer.seat} data-kind=${facts.kind}
          ?data-nearest=${facts.is_nearest} aria-label=${display.text(facts.spoken ?? label)}
          aria-description=${votesInWords(display, offer)}
          @click=${() => display.dispatch({ type: "press", offer })}
          @pointerenter=${() => point(offer)} @pointerleave=${() => point(null)}
          @focus=${() => point(offer)} @blur=${() => point(null)}>
          ${hasPicture ? img(picture) : nothing}${voteBadge(display, offer)}
        </button>`;
    },
  );

/** The die waits where it will land. The keyboard has the same move beside the board. @param {SpiderwickDisplay} display */
export function waitingDie({ next, scene, dispatch }) {
  const offer = next.find(({ facts }) => facts.kind === "roll");
  if (!offer) return nothing;
  const roll = () => dispatch({ type: "press", offer });
  return html`<div class="die ${scene.area}" @click=${roll}>${img("die")}</div>`;
}
