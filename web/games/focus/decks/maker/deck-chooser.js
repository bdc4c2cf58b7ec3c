// The top of the maker: which deck is being made, and its title.

import { html, nothing } from "lit-html";
import { LONGEST_TITLE } from "../../../../generated/focus/deck-limits.js";
import { t } from "../../../../platform/language/texts.js";
import { confirmed } from "../../../../platform/ui/dialog.js";
import { openDeckFile } from "../deck-file.js";
import { listedDecks } from "../deck-list.js";
import { adoptDeck } from "../deck-store.js";
import { fileButton } from "../file-button.js";
import { describeProblem } from "../problems.js";
import { textField } from "./text-field.js";

/**
 * @param {import("./draft.js").Draft} draft @param {() => void} redraw
 * @param {() => Promise<void>} whenIdle Pictures on their way in belong to the deck that is open.
 */
export function deckChooser(draft, redraw, whenIdle) {
  let problem = "";

  /** @param {string} [key] */
  async function open(key) {
    problem = "";
    await whenIdle();
    await draft.open(key);
  }

  /** @param {File} file */
  async function openFile(file) {
    try {
      await open(await adoptDeck(await openDeckFile(file)));
    } catch (error) {
      problem = describeProblem(error, file.name);
      redraw();
    }
  }

  async function erase() {
    const question = t("maker-erase-sure", { title: draft.deck.title });
    if (!(await confirmed(question, t("maker-erase")))) return;
    await whenIdle();
    await draft.erase();
  }

  function view() {
    const all = listedDecks();
    const others = all.filter(({ key }) => key !== draft.key);
    const isStored = others.length < all.length;
    const buttons = others.map(
      ({ key, title, count }) =>
        html`<button @click=${() => open(key)}>${title} (${count})</button>`,
    );
    return html`
      <div class="row finder">
        ${textField(t("maker-title"), draft.deck.title, LONGEST_TITLE, (text) => draft.setTitle(text))}
        ${fileButton(t("maker-open"), ([file]) => openFile(file))}
        <button ?hidden=${!isStored} @click=${() => open()}>${t("maker-new")}</button>
        <button class="danger" ?hidden=${!isStored} @click=${erase}>${t("maker-erase")}</button>
      </div>
      ${others.length ? html`<p class="row">${t("maker-others")} ${buttons}</p>` : nothing}
      <div role="alert">
        ${problem ? html`<p class="problem">${problem}</p>` : nothing}
        ${draft.isKept ? nothing : html`<p class="problem">${t("maker-not-kept")}</p>`}
      </div>`;
  }

  return { view, openFile };
}
