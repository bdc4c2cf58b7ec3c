// What can be done with a finished deck: play it, save it, send it, print it.

import { html, nothing } from "lit-html";
import { FEWEST_CARDS } from "../../../../generated/focus/deck-limits.js";
import { language, t } from "../../../../platform/language/texts.js";
import { part, SITE } from "../../../../platform/prose-page.js";
import { offerFile } from "../../../../platform/storage/files.js";
import { copyField } from "../../../../platform/ui/copy.js";
import { openDialog } from "../../../../platform/ui/dialog.js";
import { qrCode } from "../../../../platform/ui/qr.js";
import { cardCount, deckId } from "../deck.js";
import { deckAddress } from "../deck-address.js";
import { fileName, writeDeck } from "../deck-file.js";
import { toParameter } from "../deck-link.js";
import { printDeck } from "./printing.js";

/** @import { Deck } from "../deck.js" */
/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft @param {string} seats */
export async function play(draft, seats) {
  await draft.save();
  const { deck } = draft;
  if (deck.pictures.length && !draft.isKept) {
    return void openDialog(
      () => deck.title,
      () => html`<p role="alert">${t("maker-cannot-play")}</p>`,
    );
  }
  const name = deck.pictures.length ? deckId(deck) : toParameter(deck);
  location.assign(deckAddress(SITE, name, { seats, lang: language() }));
}

/** @param {Deck} deck */
function save(deck) {
  const file = fileName(deck.title);
  offerFile(file, new Blob([writeDeck(deck)], { type: "application/json" }));
  part("saved").textContent = t("maker-saved", { file });
}

/** @param {Deck} deck */
function showLink(deck) {
  const link = deckAddress(SITE, toParameter(deck));
  openDialog(
    () => deck.title,
    () => html`${qrCode(link, t("maker-qr"))}${copyField(t("maker-link-label"), link)}`,
  );
}

/** @param {Draft} draft */
export function sharing(draft) {
  const { deck } = draft;
  const isShort = cardCount(deck) < FEWEST_CARDS;
  const hasPictures = deck.pictures.length > 0;
  const mayMissSome = hasPictures && cardCount(deck) > FEWEST_CARDS;
  return html`
    ${isShort ? html`<p>${t("maker-not-yet", { fewest: FEWEST_CARDS })}</p>` : nothing}
    ${mayMissSome ? html`<p>${t("maker-see-all", { dealt: FEWEST_CARDS })}</p>` : nothing}
    <div class="row">
      <button ?disabled=${isShort} @click=${() => play(draft, "human,human")}>
        ${t("maker-play-together")}
      </button>
      <button ?disabled=${isShort} @click=${() => printDeck(deck, part("sheets"))}>
        ${t("maker-print")}
      </button>
      <button ?disabled=${isShort} @click=${() => save(deck)}>${t("maker-save")}</button>
      <button ?disabled=${isShort || hasPictures} @click=${() => showLink(deck)}>
        ${t("maker-link")}
      </button>
    </div>
    <p role="status" id="saved"></p>
    ${hasPictures ? html`<p class="small">${t("maker-no-link")}</p>` : nothing}`;
}
