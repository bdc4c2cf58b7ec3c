import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import BOARD from "../../generated/spiderwick/board.json";
import { t } from "../../platform/language/texts.js";
import { svgUrl } from "../../table/canvas/pictures.js";
import { confirmButtons } from "../../table/view/buttons.js";
import { PICTOGRAMS } from "./art/pictograms.js";
import { GUIDE, TOKEN_FACES } from "./art/pieces.js";
import { isNearest, listedOffers, picksFigure, pictureOf, turnOf, wordsOf } from "./choices.js";
import { tokenName } from "./names.js";
import { storyButton } from "./story.js";

/** @import { Pointer, SpiderwickDisplay, SpiderwickOffer } from "./types.js" */

const MAIN_KINDS = ["roll", "retry", "cage", "win"];

/** @param {SpiderwickDisplay} display @param {SpiderwickOffer} offer @param {Pointer} point @param {boolean} isFirst */
function button(display, offer, point, isFirst) {
  const { facts } = offer;
  const { label, detail } = wordsOf(display, offer);
  const isChosen = display.selection.some(({ move }) => move === offer.move);
  const picture = isChosen ? TOKEN_FACES[facts.rooms?.length ?? 1] : pictureOf(facts);
  const look = MAIN_KINDS.includes(facts.kind) ? "primary" : "";
  return html`
    <button class="choice ${look} ${display.isHinted(offer) ? "hinted" : ""}"
      data-move=${offer.move} data-seat=${offer.seat} data-kind=${facts.kind} ?disabled=${isChosen}
      ?data-focus=${isFirst} ?data-nearest=${isNearest(display, offer)}
      @click=${() => display.dispatch({ type: "press", offer })}
      @pointerenter=${() => point(offer)} @pointerleave=${() => point(null)}
      @focus=${() => point(offer)} @blur=${() => point(null)}>
      <img src=${svgUrl(picture)} alt="" .style=${`--turn:${turnOf(offer)}rad`} />
      ${picksFigure(facts) && facts.has_guide ? html`<img class="guide" src=${svgUrl(GUIDE)} alt="" />` : nothing}
      <span>${label} ${detail ? html`<small>${detail}</small>` : nothing}</span>
    </button>`;
}

/** While hiding, each room keeps its place in the list. @param {SpiderwickDisplay} display */
function hidingPlaces({ selection, next }) {
  const rooms = Object.keys(BOARD.house.rooms);
  /** @param {SpiderwickOffer} offer */
  const place = ({ facts }) => rooms.indexOf(facts.room ?? "");
  return [...selection, ...next].sort((a, b) => place(a) - place(b));
}

/**
 * @param {SpiderwickDisplay} display @param {Pointer} point
 * @param {(offer: SpiderwickOffer) => void} playOut Plays a card now, and every one after it.
 */
export function controls(display, point, playOut) {
  const { next, chosen } = display;
  if (!next.length && !chosen) return nothing;
  const isHiding = next[0]?.facts.kind === "hide";
  const offers = isHiding ? hidingPlaces(display) : listedOffers(display);
  const fight = next.find(({ facts }) => facts.kind === "fight");
  const open = offers.filter((offer) => next.includes(offer));
  const first = !fight && (open.find(display.isHinted) ?? open[0]);
  return html`
    <div class="choices-list" role="group" aria-label=${t("spiderwick-choices")}>
      ${
        fight
          ? html`<button class="choice primary" data-play-out data-focus @click=${() => playOut(fight)}>
              <img src=${svgUrl(PICTOGRAMS.swords)} alt="" />
              <span>${t("spiderwick-play-out")}</span>
            </button>`
          : nothing
      }
      ${repeat(
        offers,
        ({ move }) => move,
        (offer) => button(display, offer, point, offer === first),
      )}
      ${chosen ? confirmButtons(display, t("spiderwick-confirm")) : nothing} ${storyButton(display)}
    </div>`;
}

/** @param {SpiderwickDisplay} display */
export function prompt(display) {
  const { view, chosen, next, selection } = display;
  if (!next.length && !chosen) return "";
  /** @param {number} number */
  const token = (number) => ({ number, token: tokenName(number) });
  if (view.phase === "hiding") {
    if (chosen?.whole) return t("spiderwick-ask-hidden");
    return t("spiderwick-ask-hiding", token(selection.length + 1));
  }
  if (chosen?.whole) return t("spiderwick-ask-sure", { what: wordsOf(display, chosen).label });
  if (next[0].facts.kind === "walker") return t("spiderwick-ask-walker", { die: view.die ?? 0 });
  if (view.phase === "turning") {
    return t("spiderwick-ask-turning", token(Object.keys(view.tokens.face_up).length + 1));
  }
  if (view.phase === "attacking" && view.fight?.cause === "red-print") {
    return t("spiderwick-ask-attacker");
  }
  if (view.phase === "rolling" && view.retry) return t("spiderwick-ask-retry");
  if (next.some(({ facts }) => facts.kind === "retry")) return t("spiderwick-ask-retry-or-walk");
  return t(`spiderwick-ask-${view.phase}`, { die: view.die ?? 0 });
}
