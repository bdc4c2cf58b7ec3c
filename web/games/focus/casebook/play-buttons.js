import { html } from "lit-html";
import { t } from "../../../platform/language/texts.js";
import { pictureUrl } from "../../../platform/pictures.js";
import { icon } from "../../../platform/ui/icons.js";
import { friendFace } from "../../../platform/ui/player-button.js";

/** @import { Home, Parameters } from "../../../platform/types.js" */

/** @param {Parameters} parameters @param {Home} home */
export const playButtons = (parameters, { start }) => html`
  <div class="dialog-foot play-with">
    <button class="primary" @click=${() => start({ ...parameters, seats: "human,computer" })}>
      ${icon("play")}<img src=${pictureUrl("focus", "watson-glad")} alt="" width="44" height="44" />${t("focus-with-computer")}
    </button>
    <button @click=${() => start({ ...parameters, seats: "human,human" })}>
      ${friendFace()}${t("with-friend")}
    </button>
  </div>`;
