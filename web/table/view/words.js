// The screen's words, with what only this device knows: its selection and its notes.

import { marked, notesOf } from "../notes.js";
import { section } from "./sections.js";

/** @import { Scene, Text } from "../../generated/protocol.js" */
/** @import { Display } from "../types.js" */

/** @param {Display} display @returns {Text} */
const voted = ({ screen }) =>
  screen.own_vote?.length ? { id: screen.actor ? "vote-cast" : "vote-cast-out-of-turn" } : "";

/** What the players are asked to do. @param {Display} display @returns {Text} */
export function prompt(display, withHint = true) {
  const { screen, words, selection, chosen, acting } = display;
  const notes = notesOf(display);
  if (acting) return "";
  if (notes && display.isNoting) return notes.prompt;
  if (!chosen?.selected) return (withHint && screen.hint?.text) || voted(display) || words.prompt;
  const isMarked = selection.some(({ piece = "" }) => marked(display).includes(piece));
  const warning = isMarked && notes?.warning ? [notes.warning] : [];
  return { join: "sentences", parts: [...warning, chosen.selected.prompt] };
}

/** For the messages about the partner who is away. @param {Display} display */
export const recipientOf = ({ screen, text }) => ({
  name: text(screen.players.find(({ seat }) => seat === screen.recipient)?.label),
});

/** All that the canvas shows. @param {Display} display */
export function tableInWords(display) {
  const [notes, ids] = [notesOf(display), marked(display)];
  const zones = notes ? /** @type {Scene} */ (display.scene).zones : [];
  const parts = zones
    .flatMap(({ pieces }) => pieces)
    .flatMap((piece) => (piece?.takes_note && ids.includes(piece.id) ? [piece.name] : []));
  /** @type {Text} */
  const summary = { id: notes?.summary ?? "", args: { pieces: { join: "and", parts } } };
  const all = [...(parts.length ? [{ text: summary }] : []), ...display.words.table];
  return all.map((part) => section(display, part, true));
}
