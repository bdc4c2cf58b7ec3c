// The buttons that lie over the pieces.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { t } from "../../platform/language/texts.js";
import { openDialog } from "../../platform/ui/dialog.js";
import { marked } from "../notes.js";
import { placed } from "../view/buttons.js";
import { placeName } from "../view/projector.js";
import { section } from "../view/sections.js";
import { voteBadge, votesInWords } from "../view/votes.js";
import { placedPieces } from "./layout.js";

/** @import { Text } from "../../generated/protocol.js" */
/** @import { Display } from "../types.js" */
/** @import { Area, Layout } from "./types.js" */

/** @typedef {ReturnType<typeof placedPieces>[number]} Placed */

/** "Dog, row 1, column 2". @param {Placed} placedPiece @returns {Text} */
function spokenName({ piece, area: { zone }, index }) {
  const { columns = 0 } = zone;
  const args = { row: Math.floor(index / columns) + 1, column: (index % columns) + 1 };
  const where = columns ? { id: "in-grid", args } : (zone.where ?? zone.name);
  return { join: "sentences", parts: [{ join: ", ", parts: [piece.name, where] }] };
}

/** @param {Display} display @param {Placed} each */
function pieceButton(display, each) {
  const { offers, next, selection, chosen } = display;
  const { id } = each.piece;
  // Once a move is whole, a press starts another.
  const open = chosen?.selected?.confirm ? offers.filter(({ after }) => !after) : next;
  const offer = [...selection, ...open].find(({ piece }) => piece === id);
  const isChosen = selection.some(({ piece }) => piece === id);
  const isHinted = !isChosen && offers.some((o) => o.piece === id && display.isHinted(o));
  const what = { id: "that-is", args: { what: spokenName(each) } };
  const press = () =>
    display.dispatch(offer ? { type: "press", offer } : { type: "why-not", target: id, what });
  return html`
    <button class="spot ${isHinted ? "hinted" : ""}" .style=${placed(each.place)}
      aria-label=${display.text(spokenName(each))} data-move=${offer?.move ?? nothing} ?disabled=${isChosen}
      aria-description=${offer ? votesInWords(display, offer) : t("not-playable")} @click=${press}>
      ${voteBadge(display, offer)}${placeName(display, each.area.zone, each.index)}
    </button>`;
}

/** While notes are being taken, a piece is a switch and plays no move. @param {Display} display @param {Placed} each @param {(id: string) => void} mark */
function noteButton(display, each, mark) {
  const { id, takes_note } = each.piece;
  if (!takes_note) return nothing;
  return html`
    <button class="spot noting" .style=${placed(each.place)} data-note=${id}
      aria-label=${display.text(spokenName(each))} aria-pressed=${marked(display).includes(id)}
      @click=${() => mark(id)}></button>`;
}

/** A pile is one target, which opens enlarged. @param {Display} display @param {Area} area */
function pileButton(display, area) {
  const { name, pieces, if_empty = { id: "empty-place" } } = area.zone;
  if (area.zone.kind === "heap" && !pieces.length) return nothing;
  const lines = pieces.flatMap((piece) =>
    piece ? { before: [{ picture: piece.picture }], text: piece.name } : [],
  );
  const enlarge = () =>
    openDialog(
      () => display.text(name),
      () => section(display, lines.length ? { lines, look: "enlarged" } : { text: if_empty }),
    );
  /** @type {Text} */
  const names = lines.length ? { join: "and", parts: lines.map(({ text }) => text) } : if_empty;
  return html`
    <button class="spot" .style=${placed(area)} aria-haspopup="dialog" @click=${enlarge}
      aria-label=${display.text({ id: "pile-holds", args: { title: name, cards: names } })}></button>`;
}

/** @param {Display} display @param {Layout} layout @param {(id: string) => void} mark */
export function overlay(display, layout, mark) {
  const isOffered = (/** @type {string | undefined} */ id) =>
    display.screen.offers.some(({ piece }) => piece && piece === id);
  // A pile from which a move is made has a button for each piece, as a grid has.
  const whole = layout.areas.filter(
    ({ zone }) =>
      ["pile", "heap"].includes(zone.kind) && !zone.pieces.some((piece) => isOffered(piece?.id)),
  );
  const pieces = repeat(
    placedPieces(layout).filter(({ area }) => !whole.includes(area)),
    ({ piece }) => piece.id,
    (each) => (display.isNoting ? noteButton(display, each, mark) : pieceButton(display, each)),
  );
  // At the end the board may be too small to press, and there is nothing left to play.
  return html`${display.mode.name === "over" ? nothing : pieces}${whole.map((area) => pileButton(display, area))}`;
}
