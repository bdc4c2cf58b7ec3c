// The first screen, and the frame that it shares with each game's own page.

import { html, nothing, render } from "lit-html";
import { findBox } from "../../games/games.js";
import { keepFocus } from "../../platform/access/keyboard.js";
import { isFramed, isKiosk } from "../../platform/address.js";
import { nextPlayer } from "../../platform/kiosk/kiosk.js";
import { t, translate } from "../../platform/language/texts.js";
import { showPage } from "../../platform/page-state.js";
import { icon } from "../../platform/ui/icons.js";
import { notifyUnreachable } from "../../platform/ui/notices.js";
import { playerButton } from "../../platform/ui/player-button.js";

/** @import { Settings } from "../../platform/settings/settings.js" */
/** @import { Markup, Parameters } from "../../platform/types.js" */

/**
 * @typedef {object} HomeActions
 * @property {(game?: string) => void} visit Go to a game's page, or to the first screen.
 * @property {(parameters: Parameters) => void} start
 * @property {(key: string) => void} resume
 * @property {(data: Blob) => void} open
 * @property {() => void} refresh
 */

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** Bring the first screen's plain links to life. @param {HomeActions} actions */
export function wireHome(actions) {
  part("#home").addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("[data-box], #all-games");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    actions.visit(link.getAttribute("data-box") ?? undefined);
  });
}

export const clearGamePage = () => render(nothing, part("#game-page"));

/** Lets a librarian see that a device has opened the link that she made for it. @param {Parameters} given */
function occasion({ seed = "" }) {
  const deal = /^\d{1,20}$/.test(seed) && t("occasion-deal", { seed });
  return [isKiosk && t("occasion-kiosk"), deal].filter(Boolean).join(" · ");
}

/** @param {Settings} settings */
const libraryLine = ({ name, link }) =>
  link && !isKiosk
    ? html`<a href=${link} target=${isFramed ? "_blank" : "_top"} rel="noopener">${name ?? t("back-to-library")}</a>`
    : name;

/** @param {Settings} settings @param {HomeActions} actions @param {Parameters} given */
function footer(settings, actions, given) {
  const openDoor = () =>
    import("./grown-ups.js").then((door) => door.openGrownUps(actions), notifyUnreachable);
  return html`
    <p><span id="library">${libraryLine(settings)}</span> <small id="occasion">${occasion(given)}</small></p>
    ${isKiosk ? html`<button @click=${nextPlayer}>${t("next-player")}</button>` : nothing}
    <button data-grown-ups aria-haspopup="dialog" @click=${openDoor}>${icon("door")}${t("grown-ups")}</button>`;
}

/**
 * @param {Settings} settings @param {HomeActions} actions @param {Parameters} given
 * @param {Markup} [gamePage] In place of the boxes, that of the game which `given` names.
 */
export function showHome(settings, actions, given, gamePage = nothing) {
  const [home, game] = [part("#home"), findBox(given.game)?.name];
  const { screen = "home" } = document.documentElement.dataset;
  const hasMoved = screen !== "home" || part(".boxes").hidden !== Boolean(game);
  translate(home);
  for (const box of home.querySelectorAll("a")) {
    if (box.dataset.box) box.hidden = !settings.games.includes(box.dataset.box);
  }
  part(".boxes").hidden = Boolean(game);
  part("#all-games").hidden = !game;
  part("#home h1").textContent = game ? t(`${game}-title`) : "Ludothèque";
  render(playerButton(), part("#player"));
  render(gamePage, part("#game-page"));
  render(footer(settings, actions, given), part("#home > footer"));
  showPage("home", nothing, { game });
  if (!hasMoved) return;
  scrollTo(0, 0);
  keepFocus(home);
}
