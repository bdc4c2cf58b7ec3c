// The part of the settings form in which a library chooses the decks that it publishes.

import { html, nothing } from "lit-html";
import { FEWEST_CARDS } from "../../../generated/focus/deck-limits.js";
import { language, loadTexts, t } from "../../../platform/language/texts.js";
import { ROOT } from "../../../platform/site.js";
import { copyField } from "../../../platform/ui/copy.js";
import { cover } from "./cover.js";
import { deckId } from "./deck.js";
import { deckAddress, nameOfFile, SUFFIX } from "./deck-address.js";
import { fileName, openDeckFile, writeDeck } from "./deck-file.js";
import { listedDecks } from "./deck-list.js";
import { loadDeck } from "./deck-store.js";
import { fileButton } from "./file-button.js";
import { deckTexts, describeProblem } from "./problems.js";
import { publishedDeck } from "./published.js";
import "./publishing.css";

/** @import { FormPart } from "../../../platform/types.js" */
/** @import { Deck } from "./deck.js" */

/**
 * @typedef {object} Publication
 * @property {string} file Its name on the host.
 * @property {string} title
 * @property {string} text What the file holds. It is empty if the host's copy cannot be used,
 * @property {string} [problem] and then this says why.
 * @property {Deck} [deck]
 */

/** @param {string} file @param {Deck} deck @returns {Publication} */
const publication = (file, deck) => ({ file, title: deck.title, text: writeDeck(deck), deck });

/** @param {string} file @returns {Promise<Publication>} */
const inUse = (file) =>
  publishedDeck(file).then(
    (deck) => publication(file, deck),
    (error) => ({ file, title: file, text: "", problem: describeProblem(error, file) }),
  );

/** @param {string[]} files Those that the settings name. @returns {Promise<FormPart>} */
export async function formPart(files = []) {
  await loadTexts(deckTexts);
  let decks = await Promise.all(files.map(inUse));
  return {
    setting: "decks",
    view: (onChange) =>
      deckField(decks, (next) => {
        decks = next;
        onChange(decks.map(({ file }) => file));
      }),
    files: () =>
      Object.fromEntries(decks.flatMap(({ file, text }) => (text ? [[file, text]] : []))),
  };
}

/** A new version keeps the file of the old one, and so its address. @param {Publication[]} decks @param {Deck} deck */
function withDeck(decks, deck) {
  const wanted = fileName(deck.title);
  const old = decks.find(({ title, file, text }) =>
    text ? title === deck.title : file === wanted,
  );
  if (old) return decks.map((other) => (other === old ? publication(old.file, deck) : other));
  let file = wanted;
  const isTaken = () => decks.some((other) => other.file === file);
  for (let number = 2; isTaken(); number++) file = wanted.replace(SUFFIX, `-${number}${SUFFIX}`);
  return [...decks, publication(file, deck)];
}

/** About the last file that was offered. */
let refusal = "";

/** @param {Publication[]} decks @param {(decks: Publication[]) => void} onChange */
function deckField(decks, onChange) {
  /** @param {Promise<Deck | undefined>} loading @param {string} name */
  async function add(loading, name) {
    refusal = "";
    const deck = await loading.catch((error) => {
      refusal = describeProblem(error, name);
    });
    const next = deck ? withDeck(decks, deck) : decks;
    onChange(next);
    // The pressed button has gone, and the deck's own row may be out of sight.
    const rows = document.querySelectorAll(".publication");
    const added = rows[next.findIndex((shown) => !decks.includes(shown))];
    if (added instanceof HTMLElement) added.focus();
  }

  /** @param {Publication} shown */
  const row = (shown) => html`
    <div class="publication" role="group" aria-label=${shown.title} tabindex="-1">
      <div class="row">
        ${cover(shown.deck)}<strong>${shown.title}</strong><span class="small">${shown.file}</span>
        <button type="button" @click=${() => onChange(decks.filter((other) => other !== shown))}>
          ${t("publish-remove", { title: shown.title })}
        </button>
      </div>
      ${
        shown.problem
          ? html`<p role="alert">${shown.problem}</p>`
          : copyField(t("publish-address"), deckAddress(ROOT.href, nameOfFile(shown.file)))
      }
    </div>`;

  const published = decks.map(({ deck }) => deck && deckId(deck));
  const made = listedDecks()
    .filter(({ id, count }) => count >= FEWEST_CARDS && !published.includes(id))
    .map(
      ({ key, title }) => html`
        <button type="button" @click=${() => add(loadDeck(key), title)}>
          ${t("publish-add", { title })}
        </button>`,
    );
  return html`
    <fieldset class="publications" id="decks">
      <legend>${t("publish-decks")}</legend>
      <p class="small">${t("publish-about")}</p>
      ${decks.map(row)}
      ${decks.length ? html`<p class="where">${t("librarians-where", { site: ROOT.href })}</p>` : nothing}
      <div class="row">
        ${made} ${fileButton(t("publish-file"), ([file]) => add(openDeckFile(file), file.name))}
        <a class="button" href="${ROOT.href}${language()}/decks.html">${t("publish-make")}</a>
      </div>
      ${refusal ? html`<p role="alert">${refusal}</p>` : nothing}
    </fieldset>`;
}
