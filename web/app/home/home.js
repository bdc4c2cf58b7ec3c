import { html, nothing, render } from "lit-html";
import { findBox } from "../../games/games.js";
import { keepFocus } from "../../platform/access/keyboard.js";
import { isFramed, isKiosk, matchParameters } from "../../platform/address.js";
import { nextPlayer } from "../../platform/kiosk/kiosk.js";
import { language, t, translate } from "../../platform/language/texts.js";
import { showPage } from "../../platform/page-state.js";
import { entries, isStored } from "../../platform/storage/shelf.js";
import { languageButtons } from "../../platform/ui/language-choice.js";
import { openImport } from "./receiving.js";
import { latestMatch, savedMatches } from "./saved.js";
import { openSetup } from "./setup.js";

/** @import { Settings } from "../../platform/settings/settings.js" */
/** @import { Box, Parameters } from "../../platform/types.js" */

/** @typedef {{ start(parameters: Parameters): void, resume(key: string): void, open(data: Blob): void }} HomeActions */

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The options that the page's own address gives for this game. @param {Box} box */
function givenFor(box) {
  const { seats, tutorial, ...given } = matchParameters();
  return { ...(given.game?.toLowerCase() === box.name ? given : {}), game: box.name };
}

/** @param {Box} box @param {HTMLAnchorElement} link @param {HomeActions} actions */
function follow(box, link, actions) {
  const given = givenFor(box);
  const linked = matchParameters(link.search);
  const { setup } = link.dataset;
  if (setup !== undefined) return openSetup(box, given, actions.start, setup || "computer");
  if (!link.hasAttribute("data-quick")) return actions.start(linked);
  // The address may ask for more players than the link seats: the extra ones sit like its last.
  const kinds = (linked.seats ?? "").split(",");
  const seats = box.seats(given).map((_, index) => kinds[index] ?? kinds.at(-1));
  actions.start({ ...linked, ...given, seats: seats.join(",") });
}

/** "Two players" says three if the address asks for three. @param {HTMLElement} article */
function nameCompany(article) {
  const box = findBox(article.dataset.box);
  const link = article.querySelector("[data-t=play-together]");
  const count = box?.seats(givenFor(box)).length ?? 2;
  if (link && count > 2) link.textContent = t("play-together-many", { count });
}

/** @param {HTMLElement} article */
function holderOfLatest(article) {
  const holder = Object.assign(document.createElement("div"), { className: "latest" });
  holder.translate = false;
  if (!article.querySelector(".latest")) article.querySelector(".starts")?.before(holder);
  return /** @type {HTMLElement} */ (article.querySelector(".latest"));
}

/** Bring the first screen's plain links to life. @param {HomeActions} actions */
export function wireHome(actions) {
  part("home").addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    // "Pick a box": its picture asks how to play, as the link under it does.
    const picked = target.closest("[data-box] > .cover")?.parentElement;
    const link = picked ? picked.querySelector('a[data-setup=""]') : target.closest("a");
    const box = findBox(link?.closest("[data-box]")?.getAttribute("data-box"));
    if (!(link instanceof HTMLAnchorElement) || !box || link.dataset.page) return;
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    follow(box, link, actions);
  });
}

/** Lets a librarian see that a device has opened the link that she made for it. */
function occasion() {
  const { seed = "" } = matchParameters();
  const deal = /^\d{1,20}$/.test(seed) && t("occasion-deal", { seed });
  return [isKiosk && t("occasion-kiosk"), deal].filter(Boolean).join(" · ");
}

/** @param {Settings} settings */
const libraryLine = ({ name, link }) =>
  link
    ? html`<a href=${link} target=${isFramed ? "_blank" : "_top"} rel="noopener">${name ?? t("back-to-library")}</a>`
    : name;

/** @param {Settings} settings @param {HomeActions} actions */
export function showHome(settings, actions) {
  const home = part("home");
  const wasElsewhere = ["gate", "table"].includes(document.documentElement.dataset.screen ?? "");
  const only = findBox(matchParameters().game?.toLowerCase())?.name;
  translate(home);
  for (const box of home.querySelectorAll("article")) {
    const name = box.dataset.box ?? "";
    box.hidden = only ? name !== only : !settings.games.includes(name);
    nameCompany(box);
  }
  // A match that the browser would not store lasts only as long as this page.
  const mustStay = entries().some((entry) => !isStored(entry));
  for (const link of home.querySelectorAll("a")) {
    if (!link.dataset.page) continue;
    link.href = `${language()}/${link.dataset.page}.html`;
    link.target = mustStay ? "_blank" : "";
  }
  render(languageButtons(), part("languages"));
  render(libraryLine(settings), part("library"));
  part("occasion").textContent = occasion();
  part("get-games").hidden = isKiosk || isFramed;
  const refresh = () => showHome(settings, actions);
  for (const article of home.querySelectorAll("article")) {
    const box = findBox(article.dataset.box);
    if (!box || article.hidden) continue;
    render(latestMatch(box.name, actions.resume), holderOfLatest(article));
    const { start } = actions;
    const setUp = (/** @type {Parameters} */ given) => openSetup(box, given, start);
    box.onHome?.(article, { given: givenFor(box), settings, start, setUp, refresh });
  }
  render(
    html`
      ${savedMatches(actions.resume, refresh)}
      <div class="row">
        <button class="quiet" @click=${() => openImport(actions.open)}>${t("import")}</button>
        ${isKiosk ? html`<button @click=${nextPlayer}>${t("next-player")}</button>` : nothing}
      </div>`,
    part("shelf"),
  );
  showPage("home", nothing);
  if (wasElsewhere) keepFocus(home);
}
