import { html, render, svg } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { t } from "../../../platform/language/texts.js";

// For each face, which of nine places hold a pip.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} place */
const pip = (place) =>
  svg`<circle cx=${26 + (place % 3) * 24} cy=${26 + Math.floor(place / 3) * 24} r="9" />`;

/** @param {number} face */
const picture = (face) => html`
  <svg viewBox="0 0 100 100" aria-hidden="true">
    <rect x="3" y="3" width="94" height="94" rx="18" />${PIPS[face - 1]?.map(pip)}
  </svg>`;

/** A die for a table that has lost its own. @param {HTMLElement} holder */
export function showDie(holder) {
  let face = 5;
  // Counted, so that two equal rolls in a row can be told from a press that did nothing.
  let count = 0;

  function roll() {
    face = 1 + Math.floor(Math.random() * PIPS.length);
    count += 1;
    draw();
  }

  function draw() {
    render(
      html`
        <button class="die" @click=${roll}>${keyed(count, picture(face))}${t("die-roll")}</button>
        <p class="total" role="status">${count ? t("die-rolled", { count, face }) : ""}</p>`,
      holder,
    );
  }

  draw();
}
