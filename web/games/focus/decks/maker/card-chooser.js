// The part of the maker where our own cards are chosen.

import { html, nothing } from "lit-html";
import { t } from "../../../../platform/language/texts.js";
import { typed } from "../../../../platform/ui/fields.js";
import { cardPicture } from "../../cards.js";
import { cardGrid } from "./card-grid.js";
import { ALL_CARDS, inAlphabeticalOrder, searchCards, THEME_CARDS } from "./our-cards.js";

/** @param {import("./draft.js").Draft} draft @param {() => void} redraw */
export function cardChooser(draft, redraw) {
  let theme = "all";
  let search = "";
  // Not read afresh, so that a card that is unticked by mistake stays there to be ticked again.
  /** @type {number[]} */
  let themed = inAlphabeticalOrder(ALL_CARDS);

  /** @param {string} name */
  function showTheme(name) {
    const others = name === "chosen" ? draft.deck.cards : ALL_CARDS;
    [theme, search, themed] = [name, "", THEME_CARDS[name] ?? inAlphabeticalOrder(others)];
    redraw();
  }

  /** @param {Event} event */
  function onSearch(event) {
    search = typed(event);
    redraw();
  }

  /** @param {number} card */
  const toggle = (card) =>
    draft.deck.cards.includes(card) ? draft.removeCards([card]) : draft.addCards([card]);

  /** @param {string} name */
  function themeButton(name) {
    const [first] = THEME_CARDS[name] ?? [];
    return html`
      <button aria-pressed=${!search.trim() && name === theme} @click=${() => showTheme(name)}>
        ${first ? html`<img src=${cardPicture(first)} alt="" />` : nothing}
        ${t(`maker-theme-${name}`)}
      </button>`;
  }

  return () => {
    const shown = search.trim() ? searchCards(search) : themed;
    const hasAll = shown.every((card) => draft.deck.cards.includes(card));
    const toggleAll = () => (hasAll ? draft.removeCards(shown) : draft.addCards(shown));
    const count = shown.length;
    return html`
      <div class="themes" role="group" aria-label=${t("maker-themes")}>
        ${["all", ...Object.keys(THEME_CARDS), "chosen"].map(themeButton)}
      </div>
      <div class="row finder">
        <label class="field">${t("maker-search")}
          <input type="search" .value=${search} @input=${onSearch} />
        </label>
        <button ?hidden=${!count} @click=${toggleAll}>
          ${hasAll ? t("maker-remove-all", { count }) : t("maker-add-all", { count })}
        </button>
      </div>
      <p role="status">${count ? "" : t("maker-none-found")}</p>
      ${cardGrid(t("maker-ours"), shown, draft.deck.cards, toggle)}`;
  };
}
