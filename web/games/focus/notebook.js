import { html, nothing } from "lit-html";
import { t } from "../../platform/language/texts.js";
import { cardName, cardPicture } from "./cards.js";
import { partner } from "./detectives.js";
import { cardForms, ownReasonText, reasonText } from "./names.js";

/** @import { FocusAccount } from "../../generated/focus/protocol.js" */
/** @import { FocusDisplay } from "./types.js" */

/** The reasons for a pick that does not point to the secret. */
const NO_CLUES = ["safe", "decoy", "slip", "forgotten"];
const WORTH_SHOWING = 0.03;

/** @param {number} card @param {string} [alt] */
const picture = (card, alt = "") => html`<img src=${cardPicture(card)} alt=${alt} />`;

/** @param {number} card */
export const cardFigure = (card) =>
  html`<span class="picture-card">${picture(card)}${cardName(card)}</span>`;

/** @param {FocusDisplay} display */
export function scoreSheet({ view: { scores, rounds } }) {
  if (rounds === 1) return nothing;
  const all = Array.from({ length: rounds }, (_, index) => index + 1);
  return html`
    <table class="score-sheet" aria-label=${t("focus-score-sheet")}>
      <tr>
        ${all.map((round) => html`<th scope="col">${t("focus-round", { round })}</th>`)}
        <th scope="col">${t("focus-sum")}</th>
      </tr>
      <tr>
        ${all.map((round) => html`<td>${scores[round - 1] ?? "–"}</td>`)}
        <td>${scores.reduce((sum, points) => sum + points, 0)}</td>
      </tr>
    </table>`;
}

/** @param {FocusAccount["clues"][number]} clue */
function clueLine(clue) {
  if (NO_CLUES.includes(clue.reason)) {
    return html`<li class="no-clue">${picture(clue.card)}<span>${ownReasonText(clue)}</span></li>`;
  }
  return html`
    <li>
      <span class="pair">${picture(clue.card)}<span aria-hidden="true">→</span>${picture(clue.secret)}</span>
      <span>${reasonText(clue)}</span>
    </li>`;
}

/** @param {FocusAccount["guesses"][number]} guess @param {number[]} secrets */
function guessLine({ clue, top }, secrets) {
  const suspects = top
    .filter(([, chance], rank) => !rank || chance >= WORTH_SHOWING)
    .map(([card, chance]) => {
      const belief = chance >= 0.7 ? "sure" : chance >= 0.3 ? "likely" : "maybe";
      // The picture's area, not its width, follows the chance.
      return html`
        <span class="suspect" .style=${`--size:${Math.sqrt(Math.min(1, chance)).toFixed(2)}`}>
          ${picture(card, t(`focus-belief-${belief}`, { card: cardName(card) }))}
          ${secrets.includes(card) ? html`<b role="img" aria-label=${t("focus-your-card")}>✓</b>` : nothing}
        </span>`;
    });
  return html`
    <li>
      <span class="pair">
        ${picture(clue, t("focus-after-clue", { card: cardName(clue) }))}<span aria-hidden="true">→</span>
      </span>
      ${suspects}
    </li>`;
}

/** Why the computer took each card, and how its guess changed. @param {FocusDisplay} display @param {string} seat @param {FocusAccount} account */
export function notebook(display, seat, { clues, guesses }) {
  const secrets = display.view.last_round?.secrets[partner(display, seat)] ?? [];
  const slips = (display.view.last_round?.spared ?? []).filter((slip) => slip.seat === seat);
  return html`
    <div class="notebook">
      ${slips.map(({ card }) => html`<p>${t("focus-i-slipped", cardForms([card]))}</p>`)}
      <h3>${t("focus-my-clues")}</h3>
      ${clues.length ? html`<ol>${clues.map(clueLine)}</ol>` : html`<p>${t("focus-no-clues")}</p>`}
      ${
        guesses.length
          ? html`<h3>${t("focus-my-guesses")}</h3>
              <p class="small">${t("focus-my-guesses.about")}</p>
              <ol>${guesses.map((guess) => guessLine(guess, secrets))}</ol>`
          : nothing
      }
    </div>`;
}
