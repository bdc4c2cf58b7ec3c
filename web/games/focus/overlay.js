import { html, nothing } from "lit-html";
import { ifDefined } from "lit-html/directives/if-defined.js";
import { repeat } from "lit-html/directives/repeat.js";
import { capital, listed, t } from "../../platform/language/texts.js";
import { openDialog } from "../../platform/ui/dialog.js";
import { placed } from "../../table/view/buttons.js";
import { cardName } from "./cards.js";
import { isTaken } from "./desk-model.js";
import { cardFigure } from "./notebook.js";
import { suspects } from "./notes.js";
import { placeName } from "./words.js";

/** @import { Arrangement } from "./arrangement.js" */
/** @import { Rectangle, DeskModel, FocusDisplay, Noting } from "./types.js" */

/** The offer that pressing a card takes up. Once a move is whole, a press starts another. @param {FocusDisplay} display @param {number} card */
function offerFor({ offers, next, selection, chosen }, card) {
  const open = chosen?.whole ? offers.filter(({ after }) => !after) : next;
  return [...selection, ...open].find(({ facts }) => facts.card === card);
}

/** @param {FocusDisplay} display @param {DeskModel} model @param {number} card @param {Rectangle} place */
function cardButton(display, model, card, place) {
  const offer = offerFor(display, card);
  const name = () => `${capital(cardName(card))}, ${placeName(model, model.dealt.indexOf(card))}`;
  const what = () => `${name()}.`;
  const isChosen = Boolean(display.chosen?.facts.cards.includes(card));
  const isHinted = display.offers.some((o) => o.facts.card === card && display.isHinted(o));
  const press = () =>
    display.dispatch(
      offer ? { type: "press", offer } : { type: "why-not", target: String(card), what },
    );
  return html`
    <button class="spot ${isHinted && !isChosen ? "hinted" : ""}" .style=${placed(place)}
      aria-label=${name()} data-move=${ifDefined(offer?.move)} ?disabled=${isChosen}
      aria-description=${ifDefined(offer ? undefined : t("not-playable"))} @click=${press}></button>`;
}

/** While notes are being taken, a card is a switch and plays no move. @param {FocusDisplay} display @param {DeskModel} model @param {number} card @param {Rectangle} place @param {Noting} noting */
function noteButton({ screen }, model, card, place, noting) {
  const index = model.dealt.indexOf(card);
  if (index >= model.gridSize || model.secrets[screen.view.seat ?? ""]?.includes(card))
    return nothing;
  return html`
    <button class="spot noting" .style=${placed(place)} data-note=${card}
      aria-label="${capital(cardName(card))}, ${placeName(model, index)}"
      aria-pressed=${suspects(screen).includes(card)} @click=${() => noting.mark(card)}></button>`;
}

/** A line of clues is one target, which opens enlarged. @param {FocusDisplay} display @param {string} seat @param {number[]} clues @param {Rectangle} tray */
function trayButton(display, seat, clues, tray) {
  const title = () => t("focus-clues-of", { name: display.name(seat) });
  const enlarge = () =>
    openDialog(title, () =>
      clues.length
        ? html`<ol class="enlarged">${clues.map((card) => html`<li>${cardFigure(card)}</li>`)}</ol>`
        : html`<p>${t("focus-no-clues")}</p>`,
    );
  const cards = clues.length ? listed(clues.map(cardName)) : t("focus-no-clues");
  return html`
    <button class="spot" .style=${placed(tray)} aria-haspopup="dialog" @click=${enlarge}
      aria-label=${t("focus-clues-are", { title: title(), cards })}></button>`;
}

/** @param {FocusDisplay} display @param {DeskModel} model @param {Arrangement} desk @param {string[]} owners @param {Noting} noting */
export function overlay(display, model, desk, owners, noting) {
  const lying = [...model.dealt.entries()].filter(([, card]) => !isTaken(model, card));
  const cards = repeat(
    lying,
    ([, card]) => card,
    ([index, card]) =>
      noting.isOn
        ? noteButton(display, model, card, desk.places[index], noting)
        : cardButton(display, model, card, desk.places[index]),
  );
  const trays = owners.map((seat, index) => {
    const tray = desk.trays[index];
    return tray ? trayButton(display, seat, model.clues[seat] ?? [], tray) : nothing;
  });
  return html`${cards}${trays}`;
}
