// The library's decks and this device's, on Focus's box.

import { html, render } from "lit-html";
import { FEWEST_CARDS } from "../../../generated/focus/deck-limits.js";
import { capital } from "../../../platform/language/format.js";
import { language, loadTexts, t } from "../../../platform/language/texts.js";
import { openDialog } from "../../../platform/ui/dialog.js";
import { notify } from "../../../platform/ui/notices.js";
import { wake } from "../../../table/transport/rules-client.js";
import { cover } from "./cover.js";
import { deckId } from "./deck.js";
import { deckParameters, nameOfFile, SUFFIX } from "./deck-address.js";
import { openDeckFile } from "./deck-file.js";
import { listedDecks } from "./deck-list.js";
import { adoptDeck, storedDeck } from "./deck-store.js";
import { findByName } from "./finding.js";
import { deckTexts, describeProblem } from "./problems.js";
import { publishedDeck } from "./published.js";

/** @import { Home } from "../../../platform/types.js" */
/** @import { Deck } from "./deck.js" */

/** @typedef {{ name: string, title: string, deck?: Deck, key?: string }} Tile `key` is that of a deck of this device. */

/** @param {Tile} tile @param {Home} home */
function offer(tile, { start, setUp }) {
  const parameters = deckParameters(tile.name);
  openDialog(
    () => tile.title,
    ({ close }) => {
      const more = () => {
        close();
        setUp(parameters);
      };
      return html`
        <button class="primary" @click=${() => start({ ...parameters, seats: "human,computer" })}>
          ${t("play-computer")}
        </button>
        <button @click=${() => start({ ...parameters, seats: "human,human" })}>
          ${t("play-together")}
        </button>
        <button @click=${more}>${t("more-ways")}</button>
        <a class="button" ?hidden=${!tile.key} href="${language()}/decks.html#${tile.key}">
          ${t("deck-edit")}
        </a>`;
    },
  );
}

/** The address names a deck, so the box's own buttons play it. @param {HTMLElement} holder @param {string} name */
async function showNamed(holder, name) {
  const deck = await findByName(name);
  if (!deck)
    return notify("address", () => t("refusal-focus-unknown-deck", { value: name.slice(0, 60) }));
  const line = html`<p>${cover(deck)}<strong>${t("deck-named", { title: deck.title })}</strong></p>`;
  render(html`<div class="decks">${line}</div>`, holder);
}

/** @param {HTMLElement} holder @param {Home} home */
export async function showDecks(holder, home) {
  await loadTexts(deckTexts);
  if (home.given.deck) return showNamed(holder, home.given.deck);
  const files = home.settings.decks ?? [];

  /** @type {Tile[]} */
  const published = files.map(nameOfFile).map((name) => {
    return { name, title: capital(name.replace(/.*\//, "").replaceAll("-", " ")) };
  });
  /** @type {Tile[]} */
  const own = listedDecks()
    .filter(({ count }) => count >= FEWEST_CARDS)
    .map(({ id, title, key }) => ({ name: id, title, key }));

  function draw() {
    const ids = published.map(({ deck }) => deck && deckId(deck));
    const tiles = [...published, ...own.filter(({ name }) => !ids.includes(name))].map(
      (tile) => html`
        <button aria-haspopup="dialog" @click=${() => offer(tile, home)}>
          ${cover(tile.deck)}${tile.title}
        </button>`,
    );
    render(html`<div class="decks" role="group" aria-label=${t("decks")}>${tiles}</div>`, holder);
  }

  for (const tile of own) tile.deck = await storedDeck(tile.name);
  draw();
  // A deck can weigh megabytes, and must not slow down the start of the games.
  if (files.length) await wake().catch(() => {});
  for (const [index, file] of files.entries()) {
    // One that cannot be had says why when it is pressed.
    const deck = await publishedDeck(file).catch(() => undefined);
    if (deck) Object.assign(published[index], { deck, title: deck.title });
  }
  draw();
}

/** @param {Blob} file */
export async function receiveDeck(file) {
  await loadTexts(deckTexts);
  try {
    const deck = await openDeckFile(file);
    await adoptDeck(deck);
    notify("deck", () => t("deck-received", { title: deck.title }));
  } catch (error) {
    notify("deck", () => describeProblem(error, file instanceof File ? file.name : SUFFIX));
  }
}
