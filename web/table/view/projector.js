import { html, nothing } from "lit-html";

/** @import { Scene, Zone } from "../../generated/protocol.js" */
/** @import { Display } from "../types.js" */

/** @param {Zone} zone @param {number} index */
const rowOf = ({ pieces, columns = pieces.length }, index) => Math.floor(index / columns);

/**
 * "B3", by which a room calls for a piece. A row beside the grid takes the letter after its last.
 * @param {Display} display @param {Zone} zone @param {number} index
 */
export function placeName({ screen, scene, mode }, zone, index) {
  const isAsked = screen.is_projected && mode.name === "choosing";
  if (!isAsked || (zone.kind !== "grid" && zone.kind !== "row")) return nothing;
  const grid = /** @type {Scene} */ (scene).zones.find(({ kind }) => kind === "grid");
  const above = grid && zone.kind === "row" ? rowOf(grid, grid.pieces.length - 1) + 1 : 0;
  const letter = String.fromCharCode("A".charCodeAt(0) + above + rowOf(zone, index));
  return html`<b class="place-name" data-place="${letter}${(index % (zone.columns ?? Infinity)) + 1}"></b>`;
}
