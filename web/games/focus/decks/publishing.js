// The part of the settings form in which a library chooses the decks that it publishes.

import { html, nothing } from "lit-html";
import { FEWEST_CARDS } from "../../../generated/focus/deck-limits.js";
import { language, loadTexts, t } from "../../../platform/language/texts.js";
import { ROOT } from "../../../platform/site.js";
import { Kind } from "../../../platform/storage/store.js";
import { copyField } from "../../../platform/ui/copy.js";
import { cover } from "./cover.js";
import { deckId } from "./deck.js";
import { deckAddress, nameOfFile, SUFFIX } from "./deck-address.js";
import { checkCount, fileName, openDeckFile, writeDeck } from "./deck-file.js";
import { ENTRIES, listedDecks } from "./deck-list.js";
import { adoptDeck, loadDeck, openDecks } from "./deck-store.js";
import { fileButton } from "./file-button.js";
import { deckTexts, describeProblem } from "./problems.js";
import { publishedDeck, publishedFiles } from "./published.js";
import "./publishing.css";

/** @typedef {{ file: string, deck?: import("./deck.js").Deck, problem?: string }} Publication */

/**
 * For each file's name: which deck of this device it is, and the id of the host's version that it
 * is to replace. Once the host has any other, that is the newer.
 * @type {Kind<{ key: string, replaces: string }>}
 */
const CHOSEN = new Kind("published-deck");

/** @param {string} file */
async function idOnHost(file) {
  const isThere = (await publishedFiles()).includes(file);
  return isThere ? publishedDeck(file).then(deckId, () => "") : "";
}

/** @param {string} file @returns {Promise<Publication>} */
async function publication(file) {
  const { key = "", replaces } = CHOSEN.get(file) ?? {};
  try {
    const isOwn = ENTRIES.get(key) && replaces === (await idOnHost(file));
    const deck = await (isOwn ? loadDeck(key) : publishedDeck(file));
    checkCount(deck);
    return { file, deck };
  } catch (error) {
    return { file, problem: describeProblem(error, file) };
  }
}

/** A deck keeps its file, and so its address. Another of its title gets another. @param {Publication[]} decks @param {string} key */
function fileFor(decks, key) {
  const own = decks.find(({ file }) => CHOSEN.get(file)?.key === key);
  const wanted = fileName(ENTRIES.get(key)?.title ?? "");
  let file = wanted;
  const isTaken = () => decks.some((other) => other.file === file && other.deck);
  for (let number = 2; isTaken(); number++) file = wanted.replace(SUFFIX, `-${number}${SUFFIX}`);
  return own?.file ?? file;
}

/** @param {string[]} files Those that the form names. @returns {Promise<import("../../../platform/types.js").FormPart>} */
export async function formPart(files = []) {
  await Promise.all([loadTexts(deckTexts), openDecks()]);
  let decks = await Promise.all(files.map(publication));
  /** About the last file that was offered. */
  let refusal = "";

  /** @param {(files: string[]) => void} onChange */
  function view(onChange) {
    /** @param {Publication[]} next */
    function show(next, problem = "") {
      [decks, refusal] = [next, problem];
      onChange(decks.map(({ file }) => file));
    }

    /** @param {string} key */
    async function add(key) {
      const file = fileFor(decks, key);
      const replaces = await idOnHost(file);
      await CHOSEN.change(file, () => ({ key, replaces }));
      const added = await publication(file);
      show([...decks.filter((other) => other.file !== file), added]);
      // The pressed button goes when the form is drawn again.
      await new Promise(requestAnimationFrame);
      const last = [...document.querySelectorAll(".publication")].at(-1);
      if (last instanceof HTMLElement) last.focus();
    }

    /** @param {File[]} files */
    async function addFile([file]) {
      try {
        const deck = await openDeckFile(file);
        checkCount(deck);
        if (!ids.includes(deckId(deck))) await add((await adoptDeck(deck)).key);
      } catch (error) {
        show(decks, describeProblem(error, file.name));
      }
    }

    /** @param {Publication} shown */
    function row({ file, deck, problem }) {
      const title = deck?.title ?? file;
      const remove = () => {
        CHOSEN.remove(file);
        show(decks.filter((other) => other.file !== file));
      };
      const address = deckAddress(ROOT.href, nameOfFile(file));
      return html`
        <div class="publication" role="group" aria-label=${title} tabindex="-1">
          <div class="row">
            ${cover(deck?.cards ?? [], deck?.pictures[0]?.image)}
            <strong>${title}</strong><span class="small">${file}</span>
            <button type="button" @click=${remove}>
              ${t("publish-remove", { title })}
            </button>
          </div>
          ${problem ? html`<p role="alert">${problem}</p>` : copyField(t("publish-address"), address)}
        </div>`;
    }

    const ids = decks.map(({ deck }) => deck && deckId(deck));
    const made = listedDecks()
      .filter(({ id, count }) => count >= FEWEST_CARDS && !ids.includes(id))
      .map(
        ({ key, title }) =>
          html`<button type="button" @click=${() => add(key)}>${t("publish-add", { title })}</button>`,
      );
    return html`
      <fieldset class="publications" id="decks">
        <legend>${t("publish-decks")}</legend>
        <p class="small">${t("publish-about")}</p>
        ${decks.map(row)}
        <p class="where" ?hidden=${!decks.length}>${t("librarians-where", { site: ROOT.href })}</p>
        <div class="row">
          ${made} ${fileButton(t("publish-file"), addFile)}
          <a class="button" href="${ROOT.href}${language()}/decks.html">${t("publish-make")}</a>
        </div>
        ${refusal ? html`<p role="alert">${refusal}</p>` : nothing}
      </fieldset>`;
  }

  const texts = () => decks.flatMap(({ file, deck }) => (deck ? [[file, writeDeck(deck)]] : []));
  return { setting: "decks", view, files: () => Object.fromEntries(texts()) };
}
