// What an invited player sees first, whether the match is played live or by message.

import { html, nothing } from "lit-html";
import { findBox } from "../../games/games.js";
import { keepFocus } from "../../platform/access/keyboard.js";
import { loadTexts, t } from "../../platform/language/texts.js";
import { showPage } from "../../platform/page-state.js";
import {
  addPlayer,
  changePlayer,
  choosePlayer,
  currentPlayer,
  playerNamed,
} from "../../platform/players/players.js";
import { faceAndName } from "../../platform/ui/face-and-name.js";
import { faceOf } from "../../platform/ui/faces.js";
import { languageButtons } from "../../platform/ui/language-choice.js";
import { aimList } from "../home/gate.js";
import { liveTexts } from "./entry.js";
import "./live.css";

/** @import { AnyScreen } from "../../generated/protocol.js" */
/** @import { Box, Markup } from "../../platform/types.js" */
/** @import { Look } from "./kept.js" */

/** One page of a guest's way to the table. @param {Parameters<typeof showPage>[2]} facts @param {string} title @param {Markup} content */
export function showGuestPage(facts, title, content) {
  const page = html`
    <main class="guest">
      <h1 tabindex="-1" data-focus>${title}</h1>
      ${content} ${languageButtons()}
    </main>`;
  keepFocus(showPage("gate", page, facts));
}

/** `seat` is empty for an onlooker, and null until the host gives one. @typedef {{ host: string, seat: string | null, name?: string, look?: Look, moves?: string }} Welcome */

/** @param {Box} box @param {Welcome} welcome */
function greeting(box, { host, seat }) {
  if (seat === "") {
    return `${host && t("live-welcome-watch", { name: host })} ${t("live-you-watch")}`;
  }
  const first = host ? t("live-welcome", { name: host }) : t("live-welcome-unnamed");
  return `${first} ${seat ? t("live-your-seat", { seat: t(`${box.name}-seat-${seat}`) }) : ""}`;
}

/** Make the player with this name the current one. A new name is a new player. @param {Look} look */
function become(look) {
  const current = currentPlayer();
  const { id } = playerNamed(look.name) ?? (current.name ? addPlayer(look) : current);
  changePlayer(id, look);
  choosePlayer(id);
}

/** @param {Box} box @param {Welcome} welcome @param {(look: Look) => void} join */
export function showWelcome(box, welcome, join) {
  const isPlayer = welcome.seat !== "";
  const { name, face } = currentPlayer();
  // It outlasts a change of language.
  welcome.look ??= { name: welcome.name || name, face: faceOf({ face }) };
  const { look } = welcome;
  /** @param {SubmitEvent & { target: HTMLFormElement }} event */
  const submit = (event) => {
    event.preventDefault();
    // A field that still has the focus may not have reported its change.
    const field = event.target.querySelector("[data-name]");
    if (field instanceof HTMLInputElement) look.name = field.value.trim();
    if (isPlayer) become(look);
    join(look);
  };
  showGuestPage(
    { game: box.name, moves: welcome.moves },
    t(`${box.name}-title`),
    html`
      <p class="lead" data-welcome>${greeting(box, welcome)}</p>
      <form @submit=${submit}>
        ${isPlayer ? faceAndName(look, (change) => Object.assign(look, change)) : nothing}
        <button class="primary" data-continue>${isPlayer ? t("live-join") : t("live-watch")}</button>
      </form>
      ${isPlayer ? aimList(box) : nothing}`,
  );
}

/**
 * @param {AnyScreen} screen That of a partner by message.
 * @param {() => void} join Called once the partner is the current player.
 * @returns {Promise<() => void>} Draws the welcome.
 */
export async function welcomePartner({ game, moves, players, seats: [seat] }, join) {
  const box = /** @type {Box} */ (findBox(game));
  const host = players.find(({ kind }) => kind === "away")?.name ?? "";
  const name = players.find((player) => player.seat === seat)?.name;
  await loadTexts(liveTexts);
  const invitation = { host, seat, name, moves: String(moves) };
  return () => showWelcome(box, invitation, join);
}
