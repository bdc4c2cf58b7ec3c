// Pictures for the cards that show a thing, each in a square of 100.

import { MULGARATH } from "./characters.js";
import {
  arch,
  box,
  GOLD,
  INK,
  LAMPLIGHT,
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
import { foliage } from "./wildlife.js";

const STEEL = "#c3ced6";
const IRON = "#6d7c88";
const RUST = "#b5622d";
const GOBLIN = "#93cf45";

/** By card id. @type {Record<string, import("./ink.js").Drawing>} */
export const CURIOS = {
  "frying-pan": [
    ...rod("M62 40L88 12", WOOD, 8),
    solid(oval(40, 60, 33), IRON),
    solid(oval(40, 60, 26), "#49545e", 2),
    solid("M24 58q0-16 14-14q10-4 16 6q8 10-2 18q-4 12-16 7q-14-2-12-17z", "#fff", 2),
    solid(oval(40, 59, 8), GOLD, 2),
  ],
  "pinch-of-salt": [
    solid("M44 30L70 8q16 4 22 24L64 54z", "#e3f3f7"),
    wash("M47 31l17-4l12 15l-12 9z", "#fff"),
    solid("M42 26l24 32q-14 12-28-1T42 26z", STEEL),
    line("M40 42h.1M44 50h.1M52 54h.1", INK, 3),
    solid("M10 90q16-24 40 0z", "#fff"),
    solid(box(26, 58, 4, 4) + box(35, 66, 4, 4) + box(20, 68, 4, 4), "#fff", 1.5),
  ],
  "ripe-tomato": [
    solid("M50 28Q88 16 90 54Q88 88 50 88T10 54Q12 16 50 28z", "#e0452f"),
    wash("M82 44q6 36-36 40q34 6 41-24z", SHADE),
    line("M21 54q0-10 7-15", "#ffd2c2", 5),
    solid("M50 24l-16-6l5 10l-14 6l17 3l4 12l9-11l16 5l-6-11l10-8z", "#5c9a3c", 2),
    ...rod("M52 28q-2-10 5-16", "#5c9a3c", 3),
  ],
  "old-broom": [
    ...rod("M46 54L88 8", WOOD, 5),
    solid("M40 48Q20 54 6 72l8 2l-1 8l9-1l1 9l9-4l4 8q14-16 17-34z", "#e2bb62"),
    line("M36 60L18 76M42 64L28 82", WOOD),
    ...rod("M37 50l14 13", "#d8402f", 4),
    line("M58 84q8-8 14 0q10-4 10 5", IRON),
  ],
  "black-umbrella": [
    ...rod("M50 8v72q0 11-9 11t-9-9", WOOD, 4),
    solid("M6 54Q10 16 50 15t44 39q-11-11-22 0q-11-11-22 0q-11-11-22 0q-11-11-22 0z", "#43395c"),
    line("M28 53q2-28 22-37q20 9 22 37M50 16v37", "#9084b0"),
  ],
  "toadstool-ring": [
    wash(oval(50, 62, 46, 28), "#b9d47a"),
    ...[
      [50, 38],
      [20, 54],
      [80, 54],
      [32, 84],
      [68, 84],
    ].flatMap(([x, y]) => [
      solid(box(x - 4, y - 12, 8, 14, 2), PAPER, 2),
      solid(`M${x - 15} ${y - 10}q1-16 15-16t15 16q-15 4-30 0z`, "#d9503a", 2),
      line(`M${x - 7} ${y - 15}h.1m8-5h.1m6 6h.1`, PAPER, 4),
    ]),
    solid("M50 46l2 6l6 2l-6 2l-2 6l-2-6l-6-2l6-2z", GOLD, 1.5),
  ],
  "hunting-horn": [
    line("M20 50Q36 4 68 44", "#9c3326", 4),
    solid("M8 44l8-3q14 26 34 16q12-8 16-27l26 22Q70 88 38 80Q16 72 8 44z", "#ecd5a6"),
    solid("M66 30q22-4 26 22q-22 2-26-22z", "#6b4527"),
    ...rod("M54 55q6 12 17 16M24 55l-6 8", GOLD, 3),
    line("M80 20l2-10M90 28l7-6", IRON, 3),
  ],
  "brownie-gift": [
    solid(box(18, 46, 64, 44, 3), "#6cae45"),
    solid(box(13, 34, 74, 15, 3), "#86c45c"),
    solid(box(44, 34, 12, 56), "#d8402f", 2),
    solid("M50 33Q20 34 24 16q14-10 26 17q12-27 26-17q4 18-26 17z", "#d8402f"),
    line("M25 58v22", SHINE, 4),
  ],
  "war-drum": [
    solid("M16 42v34q34 22 68 0V42z", "#9c3326"),
    line("M17 48l11 33l11-27l11 32l11-32l11 27l11-33", PAPER, 2.5),
    solid(oval(50, 42, 34, 13), "#ecd5a6"),
    ...rod("M12 10l28 24M88 10L60 34", WOOD, 3),
    solid(oval(40, 34, 6) + oval(60, 34, 6), PAPER, 2),
  ],
  "full-moon": [
    solid(oval(50, 46, 38), "#fff0b0"),
    wash(oval(34, 26, 7) + oval(74, 44, 6) + oval(24, 50, 4), "#e8cf7c"),
    line("M36 42q4-5 9 0M55 42q4-5 9 0M42 55q8 7 16 0", INK, 2.5),
    solid(foliage(30, 78, 22, 9, 7), "#9084b0", 2),
    solid(foliage(76, 72, 15, 7, 6), "#b0a6cc", 2),
  ],
  "dwarf-forge": [
    solid("M6 52h80v12q-18 2-20 14l10 12H28l10-12q0-10-8-11Q12 64 6 52z", IRON),
    line("M30 57h50", SHINE, 3),
    solid(box(30, 45, 30, 7, 2), "#f08a24", 2),
    ...rod("M54 24L90 34", WOOD, 5),
    solid("M44 8l18 5l-6 24l-18-5z", STEEL),
    line("M26 38l-9-8M30 28l-3-10M20 45H10", "#f08a24", 3),
  ],
  "fencing-foil": [
    ...rod("M34 66Q56 36 90 10", STEEL, 3),
    ...rod("M30 70L14 86", "#2f6fd0", 7),
    solid("M18 56q34-10 26 26z", GOLD),
    solid(oval(12, 88, 6) + oval(90, 10, 3.5), GOLD),
    line("M70 44q12-4 18-14M72 56q10-2 18-10", IRON),
  ],
  slingshot: [
    ...rod("M46 88l2-34Q22 46 22 14M48 54q28-6 30-40", WOOD, 9),
    ...rod("M22 22l28 14l28-14", "#d8402f", 3),
    solid(oval(50, 33, 8), "#98a096"),
    line("M42 68l10 2M42 74l10 2M42 80l10 2", PAPER, 3),
  ],
  "iron-horseshoe": [
    solid("M18 12h22q-18 52 10 56q28-4 10-56h22v10h-5q24 64-27 68Q-1 86 23 22h-5z", IRON),
    line("M27 34h.1M23 50h.1M27 68h.1M73 34h.1M77 50h.1M73 68h.1M40 79h.1M60 79h.1", PAPER, 4),
  ],
  "bright-lantern": [
    wash(foliage(50, 54, 38, 36, 12), "#ffd96877"),
    line(oval(50, 15, 9), INK, 3),
    solid("M28 34h44l-5 46H33z", "#ffe68a"),
    solid("M50 44q18 26 0 30q-18-4 0-30", "#f08a24", 2),
    solid(`M24 35l16-14h20l16 14z${box(27, 79, 46, 10, 3)}`, WOOD),
  ],
  "rowan-stick": [
    ...rod("M14 90L44 52L78 14M44 52l24 4", WOOD, 6),
    solid(
      "M62 30Q42 28 44 8q20 2 18 22M70 24q14-6 24 10q-16 8-24-10M42 52Q22 52 20 32q20 0 22 20",
      "#6cae45",
      2,
    ),
    solid(oval(64, 64, 7) + oval(78, 60, 7) + oval(74, 74, 7) + oval(60, 78, 7), "#e0452f", 2),
  ],
  "silver-bell": [
    solid(oval(50, 82, 8), IRON),
    solid("M18 76q12-12 12-30q0-24 20-24t20 24q0 18 12 30q-32 9-64 0z", STEEL),
    line("M39 60V44q0-10 7-13", "#fff", 4),
    solid("M50 20L32 8v22zl18-12v22z", "#2f6fd0"),
    line("M16 40q-6 10-4 20M84 40q6 10 4 20", IRON, 3),
  ],
  "prickly-chestnut": [
    solid(
      `M94 52${repeat(32, (i) => {
        const [radius, angle] = [i % 2 ? 44 : 32, ((i + 1) * Math.PI) / 16];
        return `L${Math.round(50 + radius * Math.cos(angle))} ${Math.round(52 + radius * Math.sin(angle))}`;
      })}z`,
      "#a5c44a",
    ),
    solid(oval(50, 52, 25), PAPER, 2),
    solid("M50 30q24 18 19 32q-3 10-19 10T31 62q-5-14 19-32z", "#8a4520"),
    line("M39 58q-1-8 7-16", SHINE, 3),
  ],
  "firefly-trail": [
    solid(oval(50, 50, 44), "#2c3566"),
    ...[
      [32, 62],
      [66, 54],
      [46, 26],
    ].flatMap(([x, y]) => [
      wash(oval(x, y + 6, 16), "#ffe96844"),
      solid(oval(x - 8, y - 3, 7, 4) + oval(x + 8, y - 3, 7, 4), "#e2fbff", 1.5),
      solid(oval(x, y + 5, 6, 8), LAMPLIGHT, 1.5),
      solid(oval(x, y - 5, 4), RUST, 1.5),
    ]),
    line("M22 36h.1M74 28h.1M54 84h.1M78 76h.1", LAMPLIGHT, 3),
  ],
  "griffin-ride": [
    ...rod("M22 62Q6 62 9 46", "#dba644", 3),
    solid(oval(10, 42, 5, 7), WOOD),
    solid("M20 64q0-16 24-14h26l2 30l6 8H62l-4-16H40l-6 10l4 6H20z", "#dba644"),
    solid("M54 54q2-34 20-34q12 0 12 14l-8 6l2 22l-8-5l-5 7l-5-8z", "#fffaea"),
    solid("M82 27q16 0 13 16q-6-6-15-4z", GOLD),
    solid("M54 56Q20 56 18 34l8 1Q14 24 18 8q42 10 36 48z", RUST),
    line("M26 35l18 10M28 22l18 14"),
    line("M75 30h.1", INK, 4),
  ],
  "thick-fog": [
    solid("M34 10L12 70h44zM70 22L52 76h36z", "#4f7a6a"),
    ...rod("M14 44h42M66 52h22M10 64h36M40 80h48", "#e6ebee", 11),
  ],
  "seeing-stone": [
    solid("M12 48l12-28l30-10l28 16l8 32l-20 28l-36 2l-18-16z", "#98a096"),
    wash("M82 27l7 31l-20 27l-34 2q46-12 47-60z", SHADE),
    solid(oval(50, 49, 21), "#fff"),
    solid(oval(50, 49, 12), "#3f9bc4", 2),
    wash(oval(50, 49, 6), INK),
    wash(oval(54, 45, 3), "#fff"),
  ],
  "thieving-magpie": [
    line("M48 70v16h7M58 68v18h7", INK, 3),
    solid("M34 52L4 76l8 6l28-16z", "#2f6f8a"),
    solid("M28 58q10-18 28-22q0-20 14-18q12 2 10 18q0 38-32 36z", "#34304a"),
    solid("M42 68q18-2 22-22l13 2q-6 26-35 20z", "#fff", 2),
    solid("M60 42Q40 42 26 64q32 2 34-22z", "#3d6fc0", 2),
    ...rod(oval(88, 42, 7), GOLD, 2),
    solid("M79 26l15 6l-15 3z", IRON, 2),
    line("M72 27h.1", "#fff", 4),
  ],
  "honey-cake": [
    solid(oval(50, 78, 44, 11), "#cfdff2"),
    solid("M18 42v30q32 14 64 0V42z", "#d29a52"),
    line("M20 64q30 12 60 0", PAPER, 4),
    solid("M18 42q0-14 32-14t32 14v10q-6 8-10 0q-4 20-12 3q-8 8-14 0q-6 16-12-1q-12 6-16-4z", GOLD),
    line("M30 39q8-5 18-5", "#fff6cf", 3),
    solid(oval(54, 28, 7), "#e0452f"),
  ],
  "knotty-club": [
    solid(
      "M10 82l32-38l-4-10l10 1l6-14l-1-10l11 3q16-10 24 4t-4 26l3 10l-12-2l-18 6l-38 33z",
      WOOD,
    ),
    line(`${oval(70, 30, 6, 5)}M50 48l10-8M34 64l8-7`),
    line("M18 74l8 9M23 68l8 9", PAPER, 4),
  ],
  "glass-teeth": [
    solid(oval(50, 50, 45, 38), GOBLIN),
    solid("M14 38q36 8 72 0q-2 40-36 40T14 38z", "#6b1f1f"),
    solid(
      "M20 40l9 20l7-18l8 16l6-16l8 22l7-22l7 14l8-16zM32 73l7-12l6 16zM56 77l9-12l4 8z",
      "#c8f0f5",
      2,
    ),
    line("M44 28h.1M56 28h.1", INK, 4),
  ],
  "mud-ball": [
    line("M6 34h16M4 50h12M8 66h12", WOOD, 3),
    solid(foliage(58, 48, 29, 28, 8), "#7a5230"),
    solid(oval(36, 86, 5) + oval(88, 84, 4) + oval(28, 14, 4), "#7a5230", 2),
    line("M42 42q3-12 16-13", SHINE, 4),
    wash(oval(68, 58, 7, 5) + oval(50, 62, 4) + oval(72, 40, 4), SHADE),
  ],
  "bramble-net": [
    ...rod(
      repeat(3, (i) => `M10 ${26 + 24 * i}q20-8 40 0t40 0M${26 + 24 * i} 10q8 20 0 40t0 40`),
      "#6c8a3c",
      3,
    ),
    wash(
      repeat(9, (i) => `M${12 + 25 * (i % 3)} ${23 + 24 * Math.floor(i / 3)}l4-9l4 10z`),
      INK,
    ),
    solid(foliage(76, 74, 7, 7, 6) + foliage(28, 48, 7, 7, 6), "#6a3a80", 2),
  ],
  "rusty-fork": [
    ...rod("M14 88L80 22M68 10L50 28q-8 12 2 22t22 2l18-18", RUST, 6),
    line("M22 80l3-3M38 64l5-5M80 46l3-3", "#e9b070", 3),
  ],
  "bark-shield": [
    solid("M16 14l14 4l10-9l12 7l14-6l6 7l12-3q6 58-34 78Q10 72 16 14z", WOOD),
    line("M30 24q-4 24 6 48M44 22v10M58 22v10M70 24q4 24-6 48M50 66v16"),
    solid(oval(50, 48, 11), IRON),
    solid(foliage(24, 20, 9, 5, 6), "#86ab4e", 2),
  ],
  "ogre-roar": [
    ...MULGARATH,
    solid(oval(50, 63, 10, 8), "#6b1f1f"),
    line("M4 40l7 4M96 40l-7 4M3 52h6M97 52h-6", "#d8402f", 3),
  ],
  "junk-heap": [
    ...rod(`${oval(66, 38, 22)}M44 38h44M66 16v44M50 22l32 32M82 22L50 54`, RUST, 2),
    solid("M20 20l18-4l6 30l14 4l2 12l-32 4z", "#6b4a6e"),
    solid("M6 88q4-36 40-34t48 34z", "#8a7450"),
    solid(box(18, 64, 20, 22, 3), STEEL),
    line("M20 72h16M20 78h16"),
    solid("M52 84q2-20 18-18t14 18z", IRON),
  ],
  "bubbling-cauldron": [
    solid("M26 92q-6-14 6-18h36q12 4 6 18z", "#f0802a"),
    solid("M22 40Q2 82 50 82t28-42z", "#4a4458"),
    solid(foliage(50, 34, 24, 8, 9), GOBLIN),
    solid(box(14, 36, 72, 9, 4), IRON),
    solid(oval(36, 14, 5) + oval(60, 11, 7), "#c9ec92", 2),
    line("M26 54q-2 12 8 17", SHINE, 3),
  ],
  "stolen-sack": [
    ...rod("M56 26L72 8", STEEL, 4),
    solid(
      "M38 34L28 14q12 8 20 2q6 6 20 2l-8 16q34 26 26 46q-4 10-36 10T14 80q-8-22 24-46z",
      "#c9a45a",
    ),
    ...rod("M37 35h24l8 12", WOOD, 3),
    solid("M28 60l18-3l3 18l-18 3z", "#7d6a9a", 2),
    line("M62 62q8 8 6 18", SHADE, 4),
  ],
  "hollow-stump": [
    solid("M6 88q16-10 16-62h56q0 52 16 62l-22-3l-8 7l-14-5l-14 5l-8-7z", WOOD),
    solid(oval(50, 26, 28, 11), "#e3c391"),
    line(`${oval(50, 26, 15, 5)}M28 44v16M72 44v16`),
    solid(arch(50, 80, 32, 34), "#24140a"),
    wash("M50 54q1 9 9 10q-8 1-9 10q-1-9-9-10q8-1 9-10", LAMPLIGHT),
  ],
  "mole-tunnel": [
    solid(arch(50, 72, 48, 58), "#5e5560"),
    line("M37 36q3-4 7 0M56 36q3-4 7 0M38 46l-16-3M62 46l16-3M45 54q5 4 10 0"),
    solid(oval(50, 44, 7, 5), "#f5a8a8", 2),
    solid("M4 90q8-26 46-24t46 24z", WOOD),
    solid(foliage(28, 66, 8, 6, 6) + foliage(72, 66, 8, 6, 6), "#f5bcbc", 2),
    line("M24 82h4M48 78h5M70 83h4", INK, 3),
  ],
  "keen-nose": [
    solid("M24 38L4 20q-2 32 16 36z", GOBLIN),
    solid("M16 50q0-30 26-30q20 0 24 20q26 6 24 20q-12 4-26 0q-2 20-24 20T16 50z", GOBLIN),
    solid(oval(48, 40, 7), "#fff3a0", 2),
    line("M51 41h.1M76 55h2", INK, 4),
    line("M39 30l16 3M40 64q10 7 20 2"),
    line("M76 70q-5 6 0 11t0 11M88 68q-5 6 0 11t0 11", "#8a49b8", 3),
  ],
  "sneezing-powder": [
    solid(foliage(58, 26, 28, 15, 9), "#e9c6f0"),
    line("M44 24h.1M56 18h.1M60 32h.1M72 24h.1M18 16h.1M90 52h.1", "#8a49b8", 4),
    solid("M32 44h18v12q16 8 14 22q-2 14-23 14T18 78q-2-14 14-22z", "#d8f0f0"),
    wash("M21 72h40q2 17-20 17T21 72z", "#8a49b8"),
    solid(box(28, 41, 26, 6, 3), "#d8f0f0"),
  ],
};
