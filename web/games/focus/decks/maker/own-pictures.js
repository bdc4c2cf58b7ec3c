// The part of the maker where photos and drawings are added and named.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { MOST_CARDS } from "../../../../generated/focus/deck-limits.js";
import { t } from "../../../../platform/language/texts.js";
import { onFiles } from "../../../../platform/ui/fields.js";
import { cardName, cardPicture } from "../../cards.js";
import { LONGEST_NAME, tidy } from "../deck.js";
import "../file-button.css";
import { describeProblem } from "../problems.js";
import { cutCard, encode } from "./cropping.js";
import { suggestLikes } from "./our-cards.js";
import { editPicture, nameField } from "./picture-editor.js";
import {
  firstCrop,
  LARGEST_FILE,
  MOST_PIXELS,
  nameFromFile,
  readPictureFile,
} from "./picture-file.js";

/** @import { Draft, DraftPicture } from "./draft.js" */

/** @param {Draft} draft @param {DraftPicture} picture */
function tile(draft, picture) {
  const { name, like, image } = picture;
  const likes = like.map((card) => html`<img src=${cardPicture(card)} alt=${cardName(card)} />`);
  return html`
    <li>
      <button class="card-face" @click=${() => editPicture(draft, picture.key)}>
        <img src=${image} alt=${t("maker-edit", { name })} />
        <span class="likes">${like.length ? [t("maker-like"), likes] : html`<b>${t("maker-like-nothing")}</b>`}</span>
      </button>
      ${nameField(draft, picture)}
    </li>`;
}

export class OwnPictures {
  waiting = 0;
  /** @type {string[]} */
  #problems = [];
  #queue = Promise.resolve();
  #draft;
  #redraw;

  /** @param {Draft} draft @param {() => void} redraw */
  constructor(draft, redraw) {
    this.#draft = draft;
    this.#redraw = redraw;
  }

  /** Resolves once every file that was given has become a card or has been refused. */
  get done() {
    return this.#queue;
  }

  /** One after another, as several decoded photos would not fit in a phone's memory. @param {File[]} files */
  add(files) {
    if (!this.waiting) this.#problems = [];
    this.waiting += files.length;
    this.#redraw();
    this.#queue = this.#queue.then(async () => {
      const left = [...files];
      for (let file = left[0]; file && this.#draft.room > 0; file = left[0]) {
        await this.#addOne(file);
        left.shift();
        this.waiting -= 1;
        this.#redraw();
      }
      const values = { count: left.length, most: MOST_CARDS, file: left[0]?.name ?? "" };
      if (left.length) this.#problems.push(t("maker-left-out", values));
      this.waiting -= left.length;
      this.#redraw();
      // Otherwise the bar at the bottom hides the new cards' names. A refusal matters more.
      const news = this.#problems.length ? "#own-pictures .problem" : ".own-pictures li:last-child";
      if (!document.activeElement?.matches(".field input")) {
        document.querySelector(news)?.scrollIntoView({ block: "nearest" });
      }
    });
  }

  /** @param {File} file */
  async #addOne(file) {
    try {
      const source = await readPictureFile(file);
      const given = tidy(nameFromFile(file.name), LONGEST_NAME);
      const name = given || t("maker-unnamed", { number: this.#draft.pictures.length + 1 });
      const picture = { ...cutCard(source, firstCrop(source)), name, like: suggestLikes(given) };
      await this.#draft.addPicture({ ...picture, follows: true }, encode(source, 0.85));
    } catch (error) {
      this.#problems.push(describeProblem(error, file.name));
    }
  }

  view() {
    const { pictures } = this.#draft;
    const add = onFiles((files) => this.add(files));
    return html`
      <div class="row">
        <label class="button primary file-button">${t("maker-add-files")}
          <input type="file" accept="image/*" multiple data-pictures @change=${add} />
        </label>
        <label class="button file-button camera">${t("maker-add-photo")}
          <input type="file" accept="image/*" capture="environment" @change=${add} />
        </label>
      </div>
      <p class="small">${t("maker-limits", { size: LARGEST_FILE, pixels: MOST_PIXELS })}</p>
      <div role="alert">${this.#problems.map((text) => html`<p class="problem">${text}</p>`)}</div>
      ${pictures.length ? html`<p>${t("maker-pictures-about")}</p>` : nothing}
      <ul class="own-pictures">
        ${repeat(
          pictures,
          ({ key }) => key,
          (picture) => tile(this.#draft, picture),
        )}
      </ul>`;
  }
}
