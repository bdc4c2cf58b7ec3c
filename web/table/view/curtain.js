import { html, nothing } from "lit-html";
import { listed, t } from "../../platform/language/texts.js";
import { icon } from "../../platform/ui/icons.js";
import { continueButton } from "./buttons.js";

/** @import { Board, Display } from "../types.js" */

/** Who must look away. @param {Display} display */
const others = ({ screen }) => screen.seats.filter((seat) => seat !== screen.curtain?.seat);

/** @param {Display} display */
export function lookAway(display) {
  const names = others(display).map(display.name);
  return t("curtain-look-away", { names: listed(names), count: names.length });
}

/** Covers the table until the others have looked away. @param {Display} display @param {Board} board */
export function curtain(display, board) {
  const { curtain } = display.screen;
  if (display.mode.name !== "curtain" || !curtain) return nothing;
  const name = display.name(curtain.seat);
  return html`
    <div class="curtain">
      <p class="look-away">
        ${others(display).map((seat) => html`<img src=${board.portrait(seat)} alt="" />`)}
        ${icon("eye-shut")}<span .textContent=${lookAway(display)}></span>
      </p>
      <img src=${board.portrait(curtain.seat)} alt="" />
      <h2 .textContent=${t("curtain-pass", { name })}></h2>
      ${continueButton(display, html`${icon("eye")}<span .textContent=${t("curtain-lift", { name })}></span>`)}
    </div>`;
}

/** A peek or a hint was asked for, so it can be called off. @param {Display} display */
export function curtainControls({ screen, dispatch }) {
  if (screen.curtain?.purpose !== "peek" && screen.curtain?.purpose !== "hint") return nothing;
  return html`<button @click=${() => dispatch({ type: "cover" })}>${t("cancel")}</button>`;
}
