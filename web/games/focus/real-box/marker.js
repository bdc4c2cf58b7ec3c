import { html, svg } from "lit-html";

const SIDE = 4;
export const PLACES = [...Array(SIDE * SIDE).keys()];

/** Counted from 1, as people do. @param {number} place */
export const rowAndColumn = (place) => ({
  row: Math.floor(place / SIDE) + 1,
  column: (place % SIDE) + 1,
});

/** @param {number} x @param {number} y @param {string} fill */
const square = (x, y, fill) =>
  svg`<rect x=${x} y=${y} width="20" height="20" rx="3" fill=${fill} stroke="#2b2118" />`;

/**
 * A marker card: the grid with some places marked, and the side row to show which way is up.
 * @param {number[]} marked
 */
export function markerPicture(marked) {
  const grid = PLACES.map((place) => {
    const { row, column } = rowAndColumn(place);
    const [x, y] = [column * 24 - 22, row * 24 - 22];
    const ring = svg`<circle cx=${x + 10} cy=${y + 10} r="5" fill="#2b2118" />`;
    return marked.includes(place) ? [square(x, y, "#ffc23d"), ring] : square(x, y, "#fff");
  });
  const side = PLACES.slice(0, SIDE).map((row) => square(108, row * 24 + 2, "#d8d2c4"));
  return html`<svg class="marker" viewBox="0 0 130 96" aria-hidden="true">${grid}${side}</svg>`;
}
