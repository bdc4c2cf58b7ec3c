import { html, nothing } from "lit-html";
import { t } from "../../platform/language/texts.js";
import { icon } from "../../platform/ui/icons.js";

/** @import { AnyScreen } from "../../generated/protocol.js" */
/** @import { Markup } from "../../platform/types.js" */
/** @import { Display, OfferOf } from "../types.js" */

/**
 * @template {AnyScreen} S
 * @param {Display<S>} display @param {OfferOf<S>} offer @param {Markup} label @param {string} [look]
 */
export const offerButton = (display, offer, label, look = "") => html`
  <button class="${look} ${display.isHinted(offer) ? "hinted" : ""}" data-move=${offer.move}
    data-seat=${offer.seat} @click=${() => display.dispatch({ type: "press", offer })}>${label}</button>`;

/**
 * While its press is being answered it is not offered to programs, which would press it again.
 * @template {AnyScreen} S
 * @param {Display<S>} display @param {Markup} label @param {"carry-on" | "confirm"} [type]
 */
export const continueButton = (display, label, type = "carry-on", look = "primary") => html`
  <button class=${look} ?data-continue=${!display.pending}
    @click=${() => display.dispatch({ type })}>${label}</button>`;

/**
 * Cancel, and Confirm once the selection is a whole move.
 * @template {AnyScreen} S
 * @param {Display<S>} display @param {string} label
 */
export const confirmButtons = (display, label) => html`
  <button @click=${() => display.dispatch({ type: "cancel" })}>${t("cancel")}</button>
  ${display.chosen?.whole ? continueButton(display, html`${icon("check")}${label}`, "confirm") : nothing}`;

/** Lay a button over a part of the canvas. @param {{ x: number, y: number, width: number, height: number }} box */
export const placed = ({ x, y, width, height }) =>
  `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
