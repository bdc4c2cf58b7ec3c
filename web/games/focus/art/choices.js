// A picture for each answer of the set-up.

import { CASES } from "../../../generated/focus/cases.js";
import ICONS from "../pictures.json" with { type: "json" };
import { colourOf } from "./detectives.js";

/** @param {string[]} parts */
const onMat = (parts) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 66"><rect width="100" height="66" fill="#1f5a44"/>${parts.join("")}</svg>`;

/**
 * A small table: its grid and side, the secrets in their owners' colours, and maybe three rounds.
 * @param {number} columns @param {number[]} secrets Their places, Holmes's and Watson's in turn.
 */
function table(columns, secrets, hasRounds = false) {
  const pitch = 52 / columns;
  const cards = Array.from({ length: columns * (columns + 1) }, (_, place) => {
    const [column, row] = [place % (columns + 1), Math.floor(place / (columns + 1))];
    const x = (hasRounds ? 5 : 15) + column * pitch + (column === columns ? 4 : 0);
    const order = secrets.indexOf(place);
    const paper = column === columns ? "#e9b4a8" : "#fdf6e3";
    const fill = order < 0 ? paper : colourOf(order % 2 ? "watson" : "holmes");
    return `<rect x="${x}" y="${8 + row * pitch}" width="${pitch - 2}" height="${pitch - 2}" rx="2" fill="${fill}"/>`;
  });
  const rounds = [0, 1, 2].map(
    (round) => `<circle cx="86" cy="${15 + round * 18}" r="7.5" fill="#d9b25f"/>
      <text x="86" y="${19 + round * 18}" text-anchor="middle" font-family="sans-serif"
        font-size="11" font-weight="700" fill="#2b1a10">${round + 1}</text>`,
  );
  return onMat([...cards, ...(hasRounds ? rounds : [])]);
}

/** @param {(name: string) => string} icon */
export function choicePictures(icon) {
  /** @param {number} card @param {string} place */
  const lay = (card, place) => {
    const picture = icon(/** @type {Record<string, string>} */ (ICONS)[card]);
    return `<g transform="${place}"><rect x="-19" y="-23" width="38" height="46" rx="4" fill="#fdf6e3" stroke="#b9985a"/>
      ${picture.replace(/width="\d+" height="\d+"/, 'x="-16" y="-16" width="32" height="32"')}</g>`;
  };
  /** @param {number[]} cards */
  const fan = ([middle, left, right]) =>
    onMat([
      lay(left, "translate(20 37) rotate(-11) scale(.8)"),
      lay(right, "translate(80 37) rotate(11) scale(.8)"),
      lay(middle, "translate(50 33)"),
    ]);
  const hard = CASES.filter(({ isMilestone }) => isMilestone);
  return {
    "focus-mode-base": table(4, [6, 13]),
    "focus-mode-junior": table(3, [1, 8]),
    "focus-mode-sherlock": table(4, [6, 13], true),
    "focus-mode-mycroft": table(4, [6, 13, 15, 2]),
    "focus-mode-master": table(4, [6, 13, 15, 2], true),
    "focus-deal-any": fan([70, 2, 143]),
    ...Object.fromEntries(hard.map(({ name, cover }) => [`focus-case-${name}`, fan(cover)])),
  };
}
