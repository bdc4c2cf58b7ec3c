// The one place where a player is chosen, named, merged or removed.

import { html, nothing } from "lit-html";
import { t } from "../language/texts.js";
import { savePlayerFile } from "../players/file.js";
import {
  addPlayer,
  allPlayers,
  changePlayer,
  choosePlayer,
  currentPlayer,
  findPlayer,
  mergePlayers,
} from "../players/players.js";
import { removePlayer } from "../players/removal.js";
import { confirmed, openDialog } from "./dialog.js";
import { faceAndName } from "./face-and-name.js";
import { FACES, face, playerName } from "./faces.js";
import { onFiles, onSubmit } from "./fields.js";
import { icon } from "./icons.js";
import { offerUndo } from "./notices.js";
import { openPlayerFile } from "./player-file.js";

/** @import { Markup } from "../types.js" */
/** @import { Dialog } from "./dialog.js" */
/** @import { Player } from "../players/players.js" */

/** Of the faces that fewest players have, the first. */
function rarestFace() {
  const worn = allPlayers().map((player) => player.face);
  const counts = FACES.map((name) => worn.filter((each) => each === name).length);
  return FACES[counts.indexOf(Math.min(...counts))];
}

/** A newcomer has no face yet, and neither has a player of release 1 or 2. */
function giveFaces() {
  for (const { id } of [currentPlayer(), ...allPlayers()]) {
    if (!findPlayer(id)?.face) changePlayer(id, { face: rarestFace() });
  }
}

/** @param {string} id */
export function changeFaceAndName(id) {
  return openDialog(
    () => t("player-change"),
    ({ close }) => {
      const done = onSubmit((_, form) => {
        changePlayer(id, { name: String(new FormData(form).get("name")) });
        close();
      });
      return html`
        <form class="face-and-name" @submit=${done}>
          ${faceAndName(findPlayer(id) ?? {}, (change) => changePlayer(id, change))}
          <button class="primary">${icon("check")}${t("done")}</button>
        </form>`;
    },
  ).closed;
}

/**
 * Have a face pressed.
 * @param {() => string} title
 * @param {{ without?: string[], chosen?: () => string, mayAdd?: boolean, below?: (dialog: Dialog) => Markup }} how
 * @returns {Promise<Player | undefined>} Nobody, if the dialog is closed instead.
 */
export async function pickPlayer(title, { without = [], chosen, mayAdd = true, below }) {
  let [id, isNew] = ["", false];
  giveFaces();
  await openDialog(title, (dialog) => {
    /** @param {Player} [player] */
    const pick = (player) => {
      isNew = !player;
      ({ id } = player ?? addPlayer({ face: rarestFace() }));
      dialog.close();
    };
    /** @param {Player} player */
    const button = (player) => html`
      <button class="player-button" aria-current=${player.id === chosen?.()} @click=${() => pick(player)}>
        ${face(player)}${playerName(player)}
      </button>`;
    return html`
      <div class="players">
        ${allPlayers().flatMap((player) => (without.includes(player.id) ? [] : button(player)))}
        <button class="player-button" data-new-player ?hidden=${!mayAdd} @click=${() => pick()}>
          <span class="face">${icon("plus")}</span>${t("player-new")}
        </button>
      </div>
      ${below?.(dialog) ?? nothing}`;
  }).closed;
  if (isNew) await changeFaceAndName(id);
  return findPlayer(id);
}

/** @param {Player} player */
async function merge(player) {
  const other = await pickPlayer(() => t("player-merge"), { without: [player.id], mayAdd: false });
  const names = other && { name: playerName(player), other: playerName(other) };
  if (names && (await confirmed(t("player-merge-question", names), t("player-merge-yes")))) {
    mergePlayers(player.id, other.id);
  }
}

/** The dialog closes, so that one more tap cannot remove the next player. @param {Player} player @param {() => void} close */
async function remove(player, close) {
  const name = { name: playerName(player) };
  if (!(await confirmed(t("player-remove-question", name), t("player-remove")))) return;
  close();
  offerUndo(t("player-removed", name), removePlayer(player.id));
}

/** What can be done with the current player. @param {Dialog} dialog */
function tools({ refresh, close }) {
  const player = currentPlayer();
  const open = onFiles(([file]) => openPlayerFile(file).then(giveFaces).then(refresh));
  return html`
    <button data-change-player @click=${() => changeFaceAndName(player.id).then(refresh)}>
      ${face(player)}${icon("pencil")}${t("player-change")}
    </button>
    <details class="player-tools">
      <summary>${t("player-more", { name: playerName(player) })}</summary>
      <div class="menu">
        <button ?hidden=${allPlayers().length < 2} @click=${() => merge(player).then(refresh)}>
          ${icon("people")}${t("player-merge")}
        </button>
        <button @click=${() => remove(player, close)}>${icon("bin")}${t("player-remove")}</button>
        <button @click=${() => savePlayerFile(player.id)}>${icon("file")}${t("player-file-save")}</button>
      </div>
      <p class="small">${t("player-file.about")}</p>
      <label class="field">${t("player-file-open")}<input type="file" @change=${open} /></label>
    </details>`;
}

export async function askWhoIsPlaying() {
  const player = await pickPlayer(() => t("who"), {
    chosen: () => currentPlayer().id,
    below: tools,
  });
  if (player) choosePlayer(player.id);
}
