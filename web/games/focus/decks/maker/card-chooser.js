// The part of the maker where our own cards are chosen.

import { html, nothing, render } from "lit-html";
import { t } from "../../../../platform/language/texts.js";
import { part } from "../../../../platform/prose-page.js";
import { cardPicture } from "../../cards.js";
import { cardGrid } from "./card-grid.js";
import { ALL_CARDS, inAlphabeticalOrder, searchCards, THEME_CARDS } from "./our-cards.js";

/** @param {import("./draft.js").Draft} draft @returns What draws it again. */
export function cardChooser(draft) {
  const search = /** @type {HTMLInputElement} */ (part("search"));
  let theme = "all";
  // Not read afresh, so that a card that is unticked by mistake stays there to be ticked again.
  let themed = inAlphabeticalOrder(ALL_CARDS);
  const shown = () => (search.value.trim() ? searchCards(search.value) : themed);
  /** @param {number[]} cards */
  const hasAll = (cards) => cards.every((card) => draft.deck.cards.includes(card));
  /** @param {number[]} cards */
  const toggle = (cards) => (hasAll(cards) ? draft.removeCards(cards) : draft.addCards(cards));

  /** @param {string} name */
  function themeButton(name) {
    const [first] = THEME_CARDS[name] ?? [];
    const show = () => {
      const others = name === "chosen" ? draft.deck.cards : ALL_CARDS;
      [theme, search.value, themed] = [name, "", THEME_CARDS[name] ?? inAlphabeticalOrder(others)];
      draw();
    };
    return html`
      <button aria-pressed=${!search.value.trim() && name === theme} @click=${show}>
        ${first ? html`<img src=${cardPicture(first)} alt="" />` : nothing}
        ${t(`maker-theme-${name}`)}
      </button>`;
  }

  function draw() {
    const [cards, all] = [shown(), part("toggle-all")];
    const count = cards.length;
    render(["all", ...Object.keys(THEME_CARDS), "chosen"].map(themeButton), part("themes"));
    all.hidden = !count;
    render(hasAll(cards) ? t("maker-remove-all", { count }) : t("maker-add-all", { count }), all);
    render(count ? "" : t("maker-none-found"), part("none-found"));
    const grid = cardGrid(t("maker-ours"), cards, draft.deck.cards, (card) => toggle([card]));
    render(grid, part("our-cards"));
  }

  search.oninput = draw;
  part("toggle-all").onclick = () => toggle(shown());
  return draw;
}
