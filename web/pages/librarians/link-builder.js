// Lets a librarian choose a game, and take it away as a link, a frame or a code to print.

import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { BOXES } from "../../games/games.js";
import { LANGUAGES } from "../../platform/language/languages.js";
import { language, t } from "../../platform/language/texts.js";
import { query } from "../../platform/parameters.js";
import { copyField } from "../../platform/ui/copy.js";
import { choiceField, switchField } from "../../platform/ui/fields.js";
import { qrCode } from "../../platform/ui/qr.js";
import { gameFields } from "../../table/questions.js";

/** @import { Box, Parameters } from "../../platform/types.js" */

const SANDBOX =
  "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox allow-downloads";
const PERMISSIONS = "web-share; clipboard-write; camera; screen-wake-lock";
// Who sits beside the first player. With nobody named, the visitor chooses on the first screen.
const COMPANY = ["visitor", "computer", "human"];

const newDeal = () => 1000 + Math.floor(Math.random() * 9000);

/** One line for a catalogue record. The browser does the escaping. @param {string} link @param {string} title */
function embedLine(link, title) {
  const inert = document.implementation.createHTMLDocument();
  const frame = inert.createElement("iframe");
  const attributes = {
    src: link,
    title,
    width: "100%",
    height: "640",
    loading: "lazy",
    sandbox: SANDBOX,
    allow: PERMISSIONS,
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  const beside = inert.createElement("a");
  beside.setAttribute("href", link);
  beside.textContent = title;
  return `${frame.outerHTML} ${beside.outerHTML}`;
}

/**
 * @param {string} site @param {HTMLElement} form @param {HTMLElement} sheet What is printed.
 * @returns {(library: string) => void} Puts the library's name on the label.
 */
export function showLinkBuilder(site, form, sheet) {
  const codes = [...Object.keys(LANGUAGES), ""];
  const chosen = {
    game: 0,
    code: codes.indexOf(language()),
    company: 0,
    kiosk: false,
    deal: 0,
    isForBox: false,
    library: "",
  };
  /** @type {Parameters} */
  let options = {};

  /** @param {Partial<typeof chosen>} change */
  function update(change) {
    if ("game" in change) options = {};
    Object.assign(chosen, change);
    draw();
  }

  /** @param {Box | undefined} box @param {boolean} isKiosk */
  function linkTo(box, isKiosk) {
    const kinds = box
      ?.seats(options)
      .map((_, index) => (index ? COMPANY[chosen.company] : "human"));
    const parameters = {
      ...(box && { game: box.name, ...options }),
      ...(kinds && chosen.company > 0 && { seats: kinds.join(",") }),
      ...(box && chosen.deal > 0 && { seed: String(chosen.deal), edition: String(box.edition) }),
      ...(codes[chosen.code] && { lang: codes[chosen.code] }),
      ...(isKiosk && { kiosk: "1" }),
    };
    return `${site}index.html?${query(parameters)}`.replace(/\?$/, "");
  }

  /** @param {Box} box */
  function gameQuestions(box) {
    const companies = COMPANY.map((kind) => t(`librarians-with-${kind}`));
    const deal = () => update({ deal: newDeal() });
    /** With nobody named, a workshop's link would open a menu and not the deal. @param {boolean} isOn */
    const workshop = (isOn) =>
      update(isOn ? { deal: newDeal(), company: chosen.company || 1 } : { deal: 0 });
    const dealt = html`
      <div class="row">
        <p class="small" role="status">${t("librarians-workshop.about", { deal: String(chosen.deal) })}</p>
        <button @click=${deal}>${t("librarians-workshop.another")}</button>
      </div>`;
    return html`
      ${gameFields(box, options, draw)}
      ${choiceField(t("librarians-with"), companies, chosen.company, (company) => update({ company }))}
      ${switchField(t("librarians-workshop"), chosen.deal > 0, workshop)}
      ${chosen.deal ? dealt : nothing}`;
  }

  /** Visitors scan it with their own phones, so it is never a kiosk's. @param {Box | undefined} box */
  function label(box) {
    const isForBox = box?.hasRealBox && chosen.isForBox;
    const page = `${site}${codes[chosen.code] || language()}/${box?.name}-box.html`;
    const link = isForBox ? page : linkTo(box, false);
    const occasion = isForBox ? "box" : box && chosen.deal ? "workshop" : "shelf";
    return html`
      ${chosen.library ? html`<p>${chosen.library}</p>` : nothing}
      <strong>${box ? t(`${box.name}-title`) : "Ludothèque"}</strong>
      <p>${t(`librarians-scan-${occasion}`)}</p>
      ${qrCode(link, t("share-qr"))}
      <p class="small">${link}</p>`;
  }

  function draw() {
    const box = BOXES.at(chosen.game);
    // Only the library's own devices are kiosks: not a record, a visitor's phone, or this tab.
    const link = linkTo(box, false);
    const where = html`<p class="where">${t("librarians-where", { site })}</p>`;
    const kioskLink = html`<p class="small">${t("librarians-kiosk.about")}</p>
      ${copyField(t("librarians-kiosk.link"), linkTo(box, true))}`;
    const title = t("librarians-play", { game: box ? t(`${box.name}-title`) : "Ludothèque" });
    const games = [...BOXES.map(({ name }) => t(`${name}-title`)), t("all-games")];
    const languages = [...Object.values(LANGUAGES), t("librarians-visitors-language")];
    const places = [t("librarians-code.shelf"), t("librarians-code.box")];
    const place = choiceField(t("librarians-code.for"), places, Number(chosen.isForBox), (index) =>
      update({ isForBox: index > 0 }),
    );
    render(
      html`
        ${choiceField(t("librarians-game"), games, chosen.game, (game) => update({ game }))}
        ${choiceField(t("language"), languages, chosen.code, (code) => update({ code }))}
        ${box ? gameQuestions(box) : nothing}
        ${switchField(t("librarians-kiosk"), chosen.kiosk, (kiosk) => update({ kiosk }))}
        ${chosen.kiosk ? kioskLink : nothing}
        ${where}
        ${copyField(t("librarians-link"), link)}
        ${copyField(t("librarians-embed"), embedLine(link, title))}
        <h3>${t("librarians-code")}</h3>
        ${box?.hasRealBox ? place : nothing}
        <div class="label">${label(box)}</div>
        ${where}
        <div><button @click=${() => print()}>${t("librarians-print")}</button></div>
        <h3>${t("librarians-preview")}</h3>
        ${keyed(link, html`<iframe src=${link} title=${title}></iframe>`)}`,
      form,
    );
    render(label(box), sheet);
  }

  draw();
  return (library) => update({ library });
}
