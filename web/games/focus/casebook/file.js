import { html } from "lit-html";
import { t } from "../../../platform/language/texts.js";
import { savePlayerFile } from "../../../platform/players/file.js";
import { currentPlayer } from "../../../platform/players/players.js";
import { onFiles } from "../../../platform/ui/fields.js";
import { icon } from "../../../platform/ui/icons.js";
import { openPlayerFile } from "../../../platform/ui/player-file.js";

/** @param {() => void} refresh */
export const fileButtons = (refresh) => html`
  <h3 class="chapter">${t("player-file")}</h3>
  <p class="small">${t("player-file.about")}</p>
  <button @click=${() => savePlayerFile(currentPlayer().id)}>${icon("file")}${t("player-file-save")}</button>
  <label class="field">
    ${t("player-file-open")}
    <input type="file" @change=${onFiles(([file]) => openPlayerFile(file).then(refresh))} />
  </label>`;
