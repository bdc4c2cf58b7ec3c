// Who is playing, and with whom.

import { html } from "lit-html";
import { t } from "../../../platform/language/texts.js";
import {
  addPlayer,
  allPlayers,
  changePlayer,
  choosePlayer,
  currentPlayer,
  LONGEST_NAME,
  playerNamed,
  tidyName,
} from "../../../platform/players/players.js";
import { rememberName } from "../../../platform/storage/names.js";
import { openDialog } from "../../../platform/ui/dialog.js";
import { choiceField, keepShort, onSubmit } from "../../../platform/ui/fields.js";
import { icon } from "../../../platform/ui/icons.js";

/** @import { Home, Parameters } from "../../../platform/types.js" */

/** The first name on a device takes over what was won without one. @param {string} name */
function welcome(name) {
  if (!playerNamed(name) && !currentPlayer().name) changePlayer(currentPlayer().id, { name });
  choosePlayer((playerNamed(name) ?? addPlayer({ name })).id);
  rememberName("focus", "holmes", name);
}

function askName() {
  return openDialog(
    () => t("focus-player-add"),
    ({ close }) => {
      const submit = onSubmit((name) => {
        if (tidyName(name)) welcome(tidyName(name));
        close();
      });
      return html`
        <form class="row" @submit=${submit}>
          <label class="field">
            ${t("focus-player-name")}
            <input name="name" autocomplete="off" spellcheck="false" autofocus
              @input=${(/** @type {Event} */ event) => keepShort(event, LONGEST_NAME)} />
          </label>
          <button class="primary">${t("done")}</button>
        </form>`;
    },
  ).closed;
}

/** @param {() => void} refresh */
export function playerChooser(refresh) {
  const current = currentPlayer().name;
  const players = allPlayers().sort((a, b) => a.name.localeCompare(b.name));
  const names = players.map(({ name }) => name);
  /** @param {number} index */
  const choose = (index) => {
    choosePlayer(players[index].id);
    rememberName("focus", "holmes", names[index]);
    refresh();
  };
  const labels = names.map((name) => name || t("focus-seat-holmes"));
  return html`
    <div class="player-chooser">
      ${choiceField(t("focus-player"), labels, names.indexOf(current), choose)}
      <button aria-haspopup="dialog" @click=${() => askName().then(refresh)}>
        ${icon("people")}${t("focus-player-add")}
      </button>
    </div>`;
}

/** @param {Parameters} parameters @param {Home} home */
export const playButtons = (parameters, { start }) => html`
  <div class="dialog-foot play-with">
    <button class="primary" @click=${() => start({ ...parameters, seats: "human,computer" })}>
      ${t("focus-with-watson")}
    </button>
    <button @click=${() => start({ ...parameters, seats: "human,human" })}>
      ${t("focus-with-friend")}
    </button>
  </div>`;
