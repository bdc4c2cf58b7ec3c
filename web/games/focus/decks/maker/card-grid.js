import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { cardName, cardPicture } from "../../cards.js";

/** The grid is one stop of the Tab key, and the arrows move within it. @param {KeyboardEvent} event */
function moveFocus(event) {
  const grid = /** @type {HTMLElement} */ (event.currentTarget);
  const boxes = [...grid.querySelectorAll("input")];
  const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  const step = /** @type {Record<string, number>} */ (steps)[event.key];
  if (!step) return;
  event.preventDefault();
  boxes[boxes.indexOf(/** @type {HTMLInputElement} */ (event.target)) + step]?.focus();
}

/** @param {FocusEvent} event */
function rememberFocus({ currentTarget, target }) {
  for (const box of /** @type {HTMLElement} */ (currentTarget).querySelectorAll("input")) {
    box.tabIndex = box === target ? 0 : -1;
  }
}

/**
 * Cards of ours, each to tick or untick.
 * @param {string} label @param {number[]} cards @param {number[]} ticked
 * @param {(card: number) => void} toggle
 */
export const cardGrid = (label, cards, ticked, toggle) => html`
  <div class="card-grid" role="group" aria-label=${label} @keydown=${moveFocus}
    @focusin=${rememberFocus} ?hidden=${!cards.length}>
    ${repeat(
      cards,
      (card) => card,
      (card, index) => html`
        <label>
          <input type="checkbox" tabindex=${index ? -1 : 0} .checked=${live(ticked.includes(card))}
            @change=${() => toggle(card)} />
          <span class="card-face">
            <span class="card-picture"><img loading="lazy" src=${cardPicture(card)} alt="" /></span>
            ${cardName(card)}
          </span>
        </label>`,
    )}
  </div>`;
