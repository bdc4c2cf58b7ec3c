// What an invited player sees first, whether the match is played live or by message.

import { html, nothing } from "lit-html";
import { findBox } from "../../games/games.js";
import { keepFocus } from "../../platform/access/keyboard.js";
import { loadTexts, t } from "../../platform/language/texts.js";
import { showPage } from "../../platform/page-state.js";
import { preference, setPreference } from "../../platform/storage/preferences.js";
import { keepShort, onSubmit } from "../../platform/ui/fields.js";
import { languageButtons } from "../../platform/ui/language-choice.js";
import { aimList } from "../home/gate.js";
import { liveTexts } from "./entry.js";
import "./live.css";

/** @import { AnyScreen } from "../../generated/protocol.js" */
/** @import { Box, Markup } from "../../platform/types.js" */

/** One page of a guest's way to the table. @param {Parameters<typeof showPage>[2]} facts @param {string} title @param {Markup} content */
export function showGuestPage(facts, title, content) {
  const page = html`
    <main class="guest">
      <h1 tabindex="-1" data-focus>${title}</h1>
      ${content} ${languageButtons()}
    </main>`;
  keepFocus(showPage("gate", page, facts));
}

/** @typedef {{ host: string, seat: string, isReturn?: boolean, name?: string, moves?: string }} Welcome */

/** @param {Box} box @param {Welcome} welcome */
function greeting(box, { host, seat, isReturn }) {
  if (!seat) return `${host && t("live-welcome-watch", { name: host })} ${t("live-you-watch")}`;
  const first = host ? t("live-welcome", { name: host }) : t("live-welcome-unnamed");
  const role = t("live-your-seat", { seat: t(`${box.name}-seat-${seat}`) });
  return `${isReturn ? t("live-welcome-back") : first} ${role}`;
}

/** @param {Box} box @param {Welcome} welcome @param {(name: string) => void} join */
export function showWelcome(box, welcome, join) {
  const { seat, isReturn, name, moves } = welcome;
  const submit = onSubmit((given) => {
    if (seat) setPreference("guest-name", given);
    join(given);
  });
  const nameField = html`
    <label class="field">${t("live-your-name")}
      <input data-name autocomplete="off" spellcheck="false"
        @input=${(/** @type {Event} */ event) => keepShort(event, 20)}
        .value=${name || String(preference("guest-name") ?? "")} />
    </label>`;
  const isNewPlayer = seat && !isReturn;
  const label = isNewPlayer ? t("live-join") : seat ? t("live-rejoin") : t("live-watch");
  showGuestPage(
    { game: box.name, moves },
    t(`${box.name}-title`),
    html`
      <p class="lead" data-welcome>${greeting(box, welcome)}</p>
      ${isNewPlayer ? html`<p>${t(`${box.name}-tagline`)}</p>` : nothing}
      <form @submit=${submit}>
        ${seat ? nameField : nothing}
        <button class="primary" data-continue>${label}</button>
      </form>
      ${isNewPlayer ? aimList(box) : nothing}`,
  );
}

/**
 * @param {AnyScreen} screen That of a partner by message.
 * @param {(names: Record<string, string>) => void} join
 * @returns {Promise<() => void>} Draws the welcome.
 */
export async function welcomePartner({ game, moves, players, seats: [seat] }, join) {
  const box = /** @type {Box} */ (findBox(game));
  const host = players.find(({ kind }) => kind === "away")?.name ?? "";
  const name = players.find((player) => player.seat === seat)?.name;
  await loadTexts(liveTexts);
  const invitation = { host, seat, name, moves: String(moves) };
  return () => showWelcome(box, invitation, (given) => join({ [seat]: given }));
}
