// The dialog in which one picture is cropped, named, and likened to cards of ours.

import { html } from "lit-html";
import { MOST_LIKES } from "../../../../generated/focus/deck-limits.js";
import { t } from "../../../../platform/language/texts.js";
import { confirmed, openDialog } from "../../../../platform/ui/dialog.js";
import { typed } from "../../../../platform/ui/fields.js";
import { LONGEST_NAME, loadImage } from "../deck.js";
import { readImage } from "../stored-deck.js";
import { cardGrid } from "./card-grid.js";
import { cropper } from "./cropper.js";
import { cutCard, WHOLE } from "./cropping.js";
import { searchCards, suggestLikes } from "./our-cards.js";
import { textField } from "./text-field.js";

/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft @param {string} key @param {string} name @param {() => void} [after] */
export const nameField = (draft, key, name, after) =>
  textField(t("maker-name"), name, LONGEST_NAME, (text) => {
    draft.namePicture(key, text, suggestLikes(text));
    after?.();
  });

/** @param {Draft} draft @param {string} key */
export async function editPicture(draft, key) {
  const find = () => draft.deck.pictures.find((picture) => picture.key === key);
  const first = find();
  if (!first) return;
  // A deck from a file has only its cards' own pictures to crop from.
  const larger = await readImage(first.source);
  const source = await loadImage(larger ?? first.image);
  if (document.querySelector("dialog")) return; // A second press came while the first was loading.
  const cropping = cropper(source, (larger && first.crop) || WHOLE, (crop) => {
    const card = cutCard(source, crop);
    const hashes = { image: draft.stored.take(card.image), source: draft.stored.take(source.src) };
    draft.changePicture(key, () => ({ ...card, ...hashes }));
  });
  let search = "";
  // The likes stand first when the list is made, and do not move as they are ticked.
  let leading = first.like;

  const dialog = openDialog(
    () => t("maker-picture"),
    ({ close, refresh }) => {
      const { like, name } = find() ?? first;
      /** @param {number} card */
      const toggle = (card) => {
        const next = like.includes(card) ? like.filter((other) => other !== card) : [...like, card];
        draft.changePicture(key, () => ({ like: next.slice(-MOST_LIKES), follows: false }));
        refresh();
      };
      const relist = () => {
        leading = find()?.like ?? [];
        refresh();
      };
      /** @param {Event} event */
      const onSearch = (event) => {
        search = typed(event);
        relist();
      };
      const cards = [...new Set([...leading, ...searchCards(search)])];
      return html`
        ${cropping.view} ${nameField(draft, key, name, relist)}
        <h3>${t("maker-likes")}</h3>
        <p class="small">${t("maker-likes-about", { most: MOST_LIKES })}</p>
        <div class="field">
          <input type="search" aria-label=${t("maker-search")} placeholder=${t("maker-search")}
            @input=${onSearch} />
        </div>
        ${cardGrid(t("maker-likes"), cards, like, toggle)}
        <div class="dialog-foot editor-foot">
          <button class="danger" @click=${remove}>${t("maker-remove")}</button>
          <button class="primary" @click=${close}>${t("done")}</button>
        </div>`;
    },
  );
  dialog.closed.then(cropping.free);

  async function remove() {
    const question = t("maker-remove-sure", { name: find()?.name ?? "" });
    if (!(await confirmed(question, t("maker-remove")))) return;
    dialog.close();
    draft.removePicture(key);
    /** @type {HTMLElement | null} */ (document.querySelector("[data-pictures]"))?.focus();
  }
}
