// The heading and the panel each have one size, so that the board never moves. What they hold is
// squeezed until it fits. What still does not, as with very large text, makes the page longer.

/** The ways to make room in each, mildest first. `table.css` says what they do. */
const PARTS = [
  { part: ".bar h1", room: ".bar", ways: ["no-face", "smaller", "no-status"] },
  {
    part: ".panel",
    room: ".table",
    ways: ["smaller", "smallest", "no-sheet", "one-sentence", "no-notice"],
  },
];

/** @param {HTMLElement} root */
export function squeeze(root) {
  /** @param {string} selector */
  const bottom = (selector) => root.querySelector(selector)?.getBoundingClientRect().bottom ?? 0;
  for (const { part, room, ways } of PARTS) {
    for (let count = 0; count <= ways.length; count++) {
      root.querySelector(part)?.setAttribute("data-tight", ways.slice(0, count).join(" "));
      if (bottom(part) < bottom(room) + 1) break;
    }
  }
}
