// Pictures for the cards that show an animal or a monster, each in a square of 100.

import {
  GOLD,
  INK,
  line,
  oval,
  PAPER,
  repeat,
  rod,
  SHADE,
  SHINE,
  solid,
  WOOD,
  wash,
} from "./ink.js";

/** @typedef {import("./ink.js").Drawing} Drawing */

const PINK = "#eda39a";
const NIGHT = "#43395c";

/** @type {(x: number, y: number, radius?: number, iris?: string) => Drawing} */
const eye = (x, y, radius = 4, iris = "#fff") => [
  solid(oval(x, y, radius), iris, 1.5),
  wash(oval(x + radius / 5, y, radius / 2), INK),
];

/** @type {(x: number, y: number) => Drawing} */
const bee = (x, y) => [
  solid(`M${x} ${y - 6}q-20-18-6-20q9 0 6 20q2-22 13-17q7 7-13 17z`, "#e3f3f7", 2),
  solid(`M${x - 15} ${y - 3}l-9 4l9 3z`, INK, 1.5),
  solid(oval(x, y, 17, 11), GOLD),
  line(`M${x - 8} ${y - 8}q-3 8 0 16M${x + 1} ${y - 9}q-3 9 0 18`, INK, 4),
  ...eye(x + 10, y - 1, 3.5),
  line(`M${x + 6} ${y - 7}l9 4`),
];

/** @type {(x: number, y: number) => Drawing} */
const bat = (x, y) => [
  solid(
    `M${x} ${y}q-12-14-30-8q6 8 3 17q8-6 12 2q7-6 15 2q8-8 15-2q4-8 12-2q-3-9 3-17q-18-6-30 8z`,
    NIGHT,
  ),
  solid(`M${x - 7} ${y}l-1-14l6 6h4l6-6l-1 14q1 14-7 16q-8-2-7-16z`, "#62557f", 2),
  wash(oval(x - 3, y - 1, 2) + oval(x + 3, y - 1, 2), GOLD),
];

/** @type {(x: number, y: number, fur: string) => Drawing} */
const rat = (x, y, fur) => [
  ...rod(`M${x - 22} ${y + 6}q-18 2-13-12q3-6-2-10`, PINK, 1.5),
  solid(oval(x - 12, y + 13, 6, 3) + oval(x + 12, y + 13, 6, 3), PINK, 2),
  solid(`M${x - 24} ${y + 10}q-3-26 22-25q18 0 38 21q-8 8-60 4z`, fur),
  solid(oval(x + 11, y - 11, 7) + oval(x + 36, y + 6, 3), PINK, 2),
  wash(oval(x + 22, y, 2.3), INK),
];

/** By card id. @type {Record<string, Drawing>} */
export const CREATURES = {
  "brave-cat": [
    ...rod("M24 52Q6 40 16 14", "#e08a3c", 7),
    solid(
      "M18 88q-4-34 8-46l1-9l7 2l5-9l6 6l8-6l3 8q16 10 18 54H62q-2-24-17-26Q31 64 30 88z",
      "#e08a3c",
    ),
    line("M30 46l6 7M42 38l2 10M23 62l7 2", "#9c5220", 3),
    solid("M56 50l-1-24l14 10h8l14-10l-1 24q2 20-17 20T56 50z", "#eda055"),
    ...eye(66, 49, 4.5, "#c9e86a"),
    ...eye(81, 49, 4.5, "#c9e86a"),
    solid("M68 60h11q-1 8-5.5 8T68 60z", "#8c2f2a", 1.5),
    line("M60 42l10 4M87 42l-10 4M62 58l-12 1M85 58l12 1M73 56h1"),
  ],
  "helpful-hare": [
    solid(oval(15, 66, 8), "#fff"),
    solid("M62 38Q42 14 50 5q14 4 20 30zM70 34Q66 8 78 5q8 12 0 32z", "#c49a6c"),
    wash("M64 32Q52 18 53 11q8 6 11 21zM73 30q-1-14 4-19q2 10-4 19z", PINK),
    solid("M20 70q0-28 36-26l16 12q-2 14 2 24q10 2 8 8H28q-8-6-8-18z", "#c49a6c"),
    solid("M56 46q2-16 18-14q14 4 18 18q-4 12-20 11q-16-2-16-15z", "#d4ae82"),
    line("M34 62q18-4 16 18q10 0 10 7M84 55l10 5"),
    ...eye(76, 44),
    solid(oval(91, 49, 3), PINK, 1.5),
  ],
  "angry-bees": [line("M8 40q10-22 26-6t-6 24", "#8494a0"), ...bee(66, 34), ...bee(38, 76)],
  "wise-owl": [
    ...rod("M8 86q40-8 84 0", WOOD, 6),
    solid("M24 10l16 8h20l16-8l-2 20q14 52-24 54Q12 82 26 30z", "#96683c"),
    solid("M36 54h28q4 26-14 28q-18-2-14-28z", "#ecd5a6", 2),
    line("M41 62q3 4 6 0M53 62q3 4 6 0M47 71q3 4 6 0", WOOD),
    solid(oval(38, 37, 13) + oval(62, 37, 13), PAPER, 2),
    ...eye(38, 37, 8, GOLD),
    ...eye(61, 37, 8, GOLD),
    solid("M45 45h10l-5 11z", "#f08a24", 2),
    line("M39 82v6M44 83v6M56 83v6M61 82v6", "#f08a24", 3),
  ],
  "boar-ride": [
    line("M13 48q-10-2-6-9t4 2"),
    solid("M22 66l-8 18h10l12-14zM54 70l10 16h10l-6-20z", "#4f382a"),
    solid(
      "M12 52q0-16 14-20l4-8l6 5l6-9l6 7l8-7l4 8q18 4 30 24l-2 18q-30 8-56 4q-20-4-20-22z",
      "#77543a",
    ),
    solid("M58 40l-2-18l14 14z", "#4f382a", 2),
    solid(oval(90, 60, 6, 10), PINK),
    solid("M72 68q-6-10 4-20q-1 10 6 17z", "#fff", 2),
    ...eye(70, 45),
    line("M65 39l11 4M90 56v2M90 63v2M26 46l8 2M30 56l9 1M42 42l7 3"),
  ],
  "bat-cloud": [wash(oval(50, 50, 38), "#cfc6e6"), ...bat(36, 24), ...bat(65, 50), ...bat(36, 76)],
  "rat-pack": [...rat(56, 30, "#a39a92"), ...rat(44, 70, "#80756e")],
  "crow-messenger": [
    line("M44 72v16l-8 3m8-3l7 3M55 70v17l8 3", INK, 3),
    solid("M5 76l26-26q14-8 18-22q6-16 20-12q12 4 9 20q2 34-34 38z", "#3b3a52"),
    solid("M18 66q18-26 42-22q0 24-42 22z", "#55547a", 2),
    solid("M78 30h12v26H78z", PAPER, 2),
    solid(oval(84, 45, 3.5), "#d8402f", 1.5),
    solid("M74 22l22 8l-21 6z", GOLD, 2),
    ...eye(66, 26),
  ],
  "wolf-howl": [
    solid(oval(52, 46, 40), "#fff0b0", 2),
    solid(
      "M18 92l6-16l-7-1l11-14l-5-3l9-10l-12-12l20-1q10-6 24-21l8 4l-8 16l14-8l2 6l-14 16q6 14 4 22l-5-3q5 12 1 25z",
      "#7c8794",
    ),
    wash("M62 52q6 12-2 18q6 10 0 20H50q-2-24 12-38z", "#dfe4e6"),
    solid(oval(67, 15, 4, 3), INK),
    line("M45 42q6 0 8-6M80 18l6-7M85 26l8-3", INK, 2.5),
  ],
  "sticky-web": [
    line(
      "M44 42V4M44 42L80 10M44 42h50M44 42L8 10M44 42H4M44 42L12 76M44 42v50M44 42l36 38",
      "#7c8794",
    ),
    ...[1, 2, 3].map((n) =>
      line(
        `M44 ${42 - 11 * n}l${9 * n} ${3 * n}l${4 * n} ${8 * n}l${-4 * n} ${9 * n}l${-9 * n} ${4 * n}l${-8 * n} ${-4 * n}l${-4 * n} ${-9 * n}l${3 * n} ${-8 * n}z`,
        "#7c8794",
      ),
    ),
    line(
      repeat(3, (i) => `M50 ${66 + 10 * i}q6-14 20 ${4 - 6 * i}q14 ${6 * i - 18} 20 ${6 * i - 4}`),
      INK,
      3,
    ),
    solid(oval(70, 70, 12, 13), NIGHT),
    ...eye(65, 71),
    ...eye(75, 71),
  ],
  "hungry-troll": [
    solid("M10 94q0-30 24-32h32q24 2 24 32z", "#7a5a3a"),
    solid(oval(19, 44, 9, 11) + oval(81, 44, 9, 11), "#8fa3a0"),
    solid("M28 26q22-22 44 0q12 28 6 42q-28 22-56 0q-6-14 6-42z", "#8fa3a0"),
    solid("M32 22l-2-12l10 5l4-10l7 8l9-8l2 10l9-3l-3 11q-18-8-36-1z", "#4f8a3f", 2),
    ...eye(39, 35, 5),
    ...eye(61, 35, 5),
    solid("M31 57h38q-2 17-19 17T31 57z", "#6b1f1f", 2),
    solid("M46 66h14q2 15-7 15t-7-15z", PINK, 2),
    solid("M35 57h7v7h-7zM58 57h7v6h-7z", PAPER, 1.5),
    solid(oval(50, 47, 10, 8), "#a9b5a6", 2),
  ],
  "toad-leap": [
    solid("M26 58Q2 52 8 76l10 6l-10 8h28zM74 58q24-6 18 18l-10 6l10 8H64z", "#6f8f3a"),
    solid("M18 52q0-26 32-26t32 26q2 34-32 34T18 52z", "#8aab48"),
    wash("M30 62q20 8 40 0q0 22-20 22T30 62z", "#e6e6a8"),
    solid(oval(33, 27, 11) + oval(67, 27, 11), "#8aab48"),
    ...eye(33, 27, 7, GOLD),
    ...eye(66, 27, 7, GOLD),
    line(
      "M25 48q25 18 50 0M46 41h.1M54 41h.1M38 70v18l-6 3m6-3l5 3M62 70v18l6 3m-6-3l-5 3",
      INK,
      2.5,
    ),
    wash(oval(24, 58, 2.5) + oval(76, 59, 3) + oval(50, 32, 2.5), SHADE),
    line("M26 20q4-3 8-2", SHINE),
  ],
};
