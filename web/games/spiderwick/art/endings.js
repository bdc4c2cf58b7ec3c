// The two endings: the guide is handed over, and the winners jump for joy. All is still within 5 s.

import {
  goblin1,
  goblin2,
  goblin3,
  jared,
  MULGARATH,
  mallory,
  simon,
  UNCLE,
} from "./characters.js";
import { BOOK } from "./emblems.js";
import { box, GOLD, line, oval, repeat, solid, toPaths, wash } from "./ink.js";
import { COTTAGE, LAIR } from "./landmarks.js";
import { bush, pine, toadstool } from "./wildlife.js";

/** @typedef {import("./ink.js").Drawing} Drawing */

const MOTION = `<style>@media (prefers-reduced-motion: no-preference) {
  .hop { animation: hop .3s 1.1s 12 alternate ease-out }
  .hop-late { animation: hop .3s 1.25s 12 alternate ease-out }
  .given { animation: give 1.3s ease-in-out }
  .shine { animation: shine 4.5s ease-out }
  @keyframes hop { to { transform: translateY(-9px) } }
  @keyframes give {
    0%, 20% { transform: translate(-34px, 12px) scale(.7) }
    60% { transform: translate(-14px, -58px) rotate(-14deg) }
  }
  @keyframes shine {
    0%, 25% { opacity: 0; transform: rotate(-50deg) scale(.3) }
    45% { opacity: 1 }
  }
}</style>`;

/** @type {(drawing: Drawing, x: number, y: number, scale?: number, motion?: string) => string} */
const place = (drawing, x, y, scale = 1, motion = "") =>
  `<g transform="translate(${x} ${y})scale(${scale})"><g class="${motion}">${toPaths(drawing)}</g></g>`;

/** @type {(colour: string) => Drawing} */
const rays = (colour) => {
  /** @param {number} step */
  const tip = (step) =>
    [Math.cos, Math.sin].map((part) => Math.round(260 * part((step * Math.PI) / 14))).join(" ");
  return [
    wash(
      repeat(14, (i) => `M0 0L${tip(2 * i)}L${tip(2 * i + 1)}z`),
      colour,
    ),
  ];
};

/** @type {(x: number, y: number) => string} */
const sparkle = (x, y) => `M${x} ${y - 6}q1 5 6 6q-5 1-6 6q-1-5-6-6q5-1 6-6z`;

// Over the uncle's eyes and mouth.
const SMILE = [
  wash(oval(41, 37, 4) + oval(59, 37, 4), "#e8f5f7"),
  line("M38 38q3-5 6 0M56 38q3-5 6 0"),
  solid("M43 51h14q-1 8-7 8t-7-8z", "#6b1f1f", 2),
];

const HALO = [
  wash(oval(0, 0, 23), "#fff3b070"),
  solid(sparkle(-24, -17) + sparkle(-7, -28) + sparkle(-23, 20), GOLD, 1),
];

/** @type {(x: number, y: number) => string} */
const guideHeld = (x, y) =>
  `${place(HALO, x, y, 1, "shine")}<g transform="translate(${x} ${y})"><g class="given">${place(BOOK, -30, -29, 0.62)}</g></g>`;

/** @type {(sky: string, light: string, ground: string, parts: string[]) => string} */
const ending = (sky, light, ground, parts) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 180" width="480" height="360">${MOTION}${[
    toPaths([wash(box(0, 0, 240, 180), sky)]),
    place(rays(light), 165, 105, 1, "shine"),
    toPaths([solid("M-5 98q125-16 250 0v90H-5z", ground, 2)]),
    ...parts,
  ].join("")}</svg>`;

export const ENDINGS = {
  "ending-children": ending("#ffc978", "#fff0b890", "#6fa04e", [
    place(pine("#3f7048"), 12, 108, 0.6),
    place(COTTAGE, 182, 112, 0.68),
    place(goblin2("sad"), 20, 66, 0.38),
    place(goblin1("sad"), 48, 64, 0.38),
    place(bush("#4f8a3f"), 53, 108, 0.6),
    place([...UNCLE, ...SMILE], 136, 62, 1.16),
    place(simon("glad"), -6, 106, 0.72, "hop"),
    place(mallory("glad"), 38, 106, 0.74, "hop-late"),
    place(jared("glad"), 82, 100, 0.8, "hop"),
    guideHeld(166, 146),
  ]),
  "ending-goblins": ending("#4a3468", "#8f62a870", "#44603e", [
    toPaths([wash(oval(34, 28, 15), "#fff0b0")]),
    place(pine("#24443a"), 12, 108, 0.6),
    place(LAIR, 178, 112, 0.6),
    place(mallory("sad"), 20, 66, 0.38),
    place(jared("sad"), 48, 64, 0.38),
    place(bush("#35603c"), 53, 108, 0.6),
    place(MULGARATH, 122, 46, 1.32),
    place(toadstool("#d8402f"), 228, 176, 0.6),
    place(goblin3("glad"), -2, 108, 0.68, "hop"),
    place(goblin2("glad"), 42, 100, 0.68, "hop-late"),
    place(goblin1("glad"), 78, 106, 0.74, "hop"),
    guideHeld(176, 152),
  ]),
};
