// The dialog in which one picture is cropped, named, and likened to cards of ours.

import { html } from "lit-html";
import { MOST_LIKES } from "../../../../generated/focus/deck-limits.js";
import { t } from "../../../../platform/language/texts.js";
import { confirmed, openDialog } from "../../../../platform/ui/dialog.js";
import { typed } from "../../../../platform/ui/fields.js";
import { fetchValue, keepValue } from "../database.js";
import { LONGEST_NAME } from "../deck.js";
import { cardGrid } from "./card-grid.js";
import { cropper } from "./cropper.js";
import { cutCard, WHOLE } from "./cropping.js";
import { searchCards, suggestLikes } from "./our-cards.js";
import { loadImage } from "./picture-file.js";
import { textField } from "./text-field.js";

/** @import { Draft, DraftPicture } from "./draft.js" */

/** @param {Draft} draft @param {DraftPicture} picture @param {() => void} [after] */
export const nameField = (draft, { key, name, follows }, after) =>
  textField(t("maker-name"), name, LONGEST_NAME, (text) => {
    draft.changePicture(key, { name: text, ...(follows && { like: suggestLikes(text) }) });
    after?.();
  });

/** A deck from a file has only its cards' own pictures to crop from. @param {DraftPicture} picture */
async function loadSource({ key, image, crop }) {
  const kept = await fetchValue(key);
  if (!kept) await keepValue(key, image);
  return { source: await loadImage(kept ?? image), crop: (kept && crop) || WHOLE };
}

/** @param {Draft} draft @param {string} key */
export async function editPicture(draft, key) {
  const find = () => draft.pictures.find((picture) => picture.key === key);
  const first = find();
  if (!first) return;
  // Saving also stores the picture's key, so that its copy is deleted with the deck.
  const [{ source, crop }] = await Promise.all([loadSource(first), draft.save()]);
  if (document.querySelector("dialog")) return; // A second press came while the first was loading.
  const cropping = cropper(source, crop, (next) => draft.changePicture(key, cutCard(source, next)));
  let search = "";
  // The likes stand first when the list is made, and do not move as they are ticked.
  let leading = first.like;

  const dialog = openDialog(
    () => t("maker-picture"),
    ({ close, refresh }) => {
      const picture = find() ?? first;
      const { like } = picture;
      /** @param {number} card */
      const toggle = (card) => {
        const next = like.includes(card) ? like.filter((other) => other !== card) : [...like, card];
        draft.changePicture(key, { like: next.slice(-MOST_LIKES), follows: false });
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
        ${cropping} ${nameField(draft, picture, relist)}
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

  async function remove() {
    const question = t("maker-remove-sure", { name: find()?.name ?? "" });
    if (!(await confirmed(question, t("maker-remove")))) return;
    dialog.close();
    draft.removePicture(key);
    /** @type {HTMLElement | null} */ (document.querySelector("[data-pictures]"))?.focus();
  }
}
