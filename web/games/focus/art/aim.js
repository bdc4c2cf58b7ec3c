// The game's aim in three pictures, for the wait before a first match.

import { colourOf, FACES } from "./detectives.js";

/** @param {string} svg @param {number} x @param {number} y @param {number} size */
const place = (svg, x, y, size) =>
  svg.replace(
    /<svg[^>]*?(viewBox="[^"]*")[^>]*>/,
    `<svg x="${x}" y="${y}" width="${size}" height="${size}" $1>`,
  );

/** @param {string[]} parts */
const picture = (...parts) => `
  <svg xmlns="http://www.w3.org/2000/svg" width="200" height="150" viewBox="0 0 200 150">
    <rect width="200" height="150" fill="#1f5a44"/>
    <rect x="5" y="5" width="190" height="140" rx="8" fill="none" stroke="#d9b25f"/>${parts.join("")}
  </svg>`;

const ARROW = `<path d="M84 78h26m-10-11l11 11-11 11" fill="none" stroke="#fff" stroke-width="6"
  stroke-linecap="round" stroke-linejoin="round"/>`;

/** @param {(name: string) => string} icon */
export function aimPictures(icon) {
  /** @param {string} thing @param {number} x @param {number} y @param {number} size @param {string} [owner] Whose secret it is. */
  const card = (thing, x, y, size, owner) => `
  <rect x="${x}" y="${y}" width="${size}" height="${size}" rx="${size * 0.1}" fill="#fdf6e3"
    stroke="${owner ? colourOf(owner) : "#b9985a"}" stroke-width="${owner ? 6 : 1.5}"/>
  ${place(icon(`noto:${thing}`), x + size * 0.12, y + size * 0.12, size * 0.76)}
  ${owner ? place(FACES[`${owner}-calm`], x - size * 0.2, y - size * 0.24, size * 0.5) : ""}`;

  return {
    "aim-1": picture(
      card("dog", 38, 40, 78, "holmes"),
      place(icon("noto:shushing-face"), 126, 50, 60),
    ),
    "aim-2": picture(card("bone", 16, 48, 58), ARROW, card("dog", 126, 48, 58, "holmes")),
    "aim-3": picture(
      card("dog", 24, 72, 56, "holmes"),
      card("honeybee", 124, 72, 56, "watson"),
      place(icon("noto:trophy"), 72, 10, 56),
    ),
  };
}
