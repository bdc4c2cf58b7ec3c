// The pictures among which the game's page lets a player choose.

import { FIGURES } from "./figures.js";

/** @param {string} name @param {number} x @param {number} y @param {number} size */
const stand = (name, x, y, size) =>
  FIGURES[name].replace(
    /<svg[^>]*?(viewBox="[^"]*")[^>]*>/,
    `<svg x="${x}" y="${y}" width="${size}" height="${size}" $1>`,
  );

/** @param {string} sky @param {string[]} parts */
const scene = (sky, ...parts) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 66" stroke-linecap="round" stroke-linejoin="round">
    <path d="M0 0h100v66H0z" fill="${sky}"/><path d="M0 26q50-10 100 0v40H0z" fill="#5c8a4c"/>${parts.join("")}</svg>`;

/** @param {string} path */
const trail = (path) =>
  `<g fill="none"><path d="${path}" stroke="#35231a" stroke-width="9"/><path d="${path}" stroke="#e0b070" stroke-width="7"/>
    <path d="${path}" stroke="#fbf0d4" stroke-width="3.5" stroke-dasharray="0 7"/></g>`;

const HOUSE = `<g stroke="#35231a" stroke-width="1.5"><path d="M6 16h24v18H6z" fill="#f3dcab"/>
  <path d="M2 17L18 3l16 14z" fill="#5d5680"/><path d="M14 34V23h8v11z" fill="#8c3526"/></g>`;

export const CHOICES = {
  "spiderwick-length-short": scene(
    "#f0c898",
    trail("M26 54h44"),
    stand("jared", 4, 16, 44),
    stand("uncle", 52, 14, 46),
  ),
  "spiderwick-length-full": scene(
    "#f0c898",
    trail("M18 34v16q0 9 9 9t9-9V38q0-9 9-9t9 9v12q0 9 9 9h16q9 0 9-9V34"),
    HOUSE,
    stand("uncle", 70, 4, 34),
  ),
  "spiderwick-side-jared": scene(
    "#bfe0f0",
    stand("mallory", -4, 8, 50),
    stand("simon", 54, 8, 50),
    stand("jared-glad", 18, 4, 64),
  ),
  "spiderwick-side-goblins": scene(
    "#7a5f8c",
    stand("goblin2", -4, 8, 50),
    stand("goblin3", 54, 8, 50),
    stand("goblin1-glad", 18, 4, 64),
  ),
};
