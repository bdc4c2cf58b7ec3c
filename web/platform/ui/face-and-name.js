import { html } from "lit-html";
import { t } from "../language/texts.js";
import { FACES, face, faceOf } from "./faces.js";
import { keepShort, typed } from "./fields.js";

/** @import { Look } from "./faces.js" */

const LONGEST_NAME = 20;

/** @param {Look} player @param {(change: Look) => unknown} onChange Told of the part that changed. */
export const faceAndName = (player, onChange) => html`
  <fieldset class="faces">
    <legend class="unseen">${t("face")}</legend>
    ${FACES.map(
      (name) => html`
        <label>
          <input type="radio" name="face" aria-label=${t(`face-${name}`)}
            .checked=${name === faceOf(player)} @change=${() => onChange({ face: name })} />
          ${face({ face: name })}
        </label>`,
    )}
  </fieldset>
  <label class="field">
    ${t("player-name")}
    <input data-name name="name" autocomplete="off" spellcheck="false" .value=${player.name ?? ""}
      @input=${(/** @type {Event} */ event) => keepShort(event, LONGEST_NAME)}
      @change=${(/** @type {Event} */ event) => onChange({ name: typed(event) })} />
  </label>`;
