// The characters. Each has its own outline and colour, so that it reads at 32 px.

import board from "../../../generated/spiderwick/board.json" with { type: "json" };
import { box, GOLD, INK, line, oval, PAPER, rod, SHADE, SHINE, solid, WOOD, wash } from "./ink.js";

/** @typedef {import("./ink.js").Drawing} Drawing */
/** @typedef {"calm" | "glad" | "sad"} Mood */

const MOUTH = "#6b1f1f";
const TEAR = "#8fd3f4";
const SKIN = "#f8cda2";
const STEEL = "#d5dde2";

const FIGURE_COLOURS = board.colours;

/** @type {(colour: string) => Drawing} */
const child = (colour) => [
  solid(oval(50, 87, 27, 8), colour),
  solid("M39 74h10v13H35q0-5 4-5zM51 74h10v8q4 0 4 5H51z", "#54392b"),
  solid("M39 52q-9 10-8 25q19 6 38 0q1-15-8-25z", colour),
  wash("M57 54q7 10 5 24l6-2q1-13-7-23z", SHADE),
];

/** @type {Record<Mood, Drawing>} */
const CHILD_LOOKS = {
  calm: [
    wash(oval(41, 39, 3, 4) + oval(59, 39, 3, 4), INK),
    wash(oval(42, 37.5, 1.1) + oval(60, 37.5, 1.1), "#fff"),
    line("M44 49q6 5 12 0"),
  ],
  glad: [
    line("M37 41q4-7 8 0M55 41q4-7 8 0", INK, 2.5),
    solid("M41 46h18q-1 10-9 10t-9-10z", MOUTH, 2),
    wash(oval(50, 53, 4, 2), "#f2957c"),
  ],
  sad: [
    wash(oval(41, 41, 2.6, 3) + oval(59, 41, 2.6, 3), INK),
    line("M36 37l8-3M64 37l-8-3M44 53q6-6 12 0"),
    solid("M63 44q6 9 0 9t0-9z", TEAR, 1),
  ],
};

/** @type {(mood: Mood) => Drawing} */
const childFace = (mood) => [
  solid(oval(28, 40, 4, 5) + oval(72, 40, 4, 5), SKIN),
  solid(oval(50, 37, 22, 21), SKIN),
  wash(oval(36, 46, 4, 3) + oval(64, 46, 4, 3), "#f2957c"),
  ...CHILD_LOOKS[mood],
];

/** @type {(mood: Mood) => Drawing} */
export const jared = (mood) => [
  ...child(FIGURE_COLOURS.jared),
  line("M46 60v8M54 60v8", PAPER),
  ...childFace(mood),
  solid(
    "M28 37l-8-12l8-1l-4-12l12 3l3-10l10 7l10-7l3 9l13-2l-4 11l9 3l-8 11l-5-10l-7 4l-4-7l-8 7l-4-6l-10 3z",
    "#5c3219",
  ),
  line("M37 19l5 2M52 16l5-2", "#96602f"),
  line("M14 60q7-14 14 0"),
  solid("M13 61h16l-2 19H15z", "#ffe68a"),
  wash("M21 65q7 10 0 11q-7-1 0-11", "#f08a24"),
  solid(box(12, 58, 18, 5, 2) + box(13, 78, 16, 4, 2), WOOD),
  solid(oval(25, 55, 4.5) + oval(69, 70, 4.5), SKIN),
];

/** @type {(mood: Mood) => Drawing} */
export const mallory = (mood) => [
  solid("M40 18Q28 0 14 14q-9 10-4 26q3 10-4 19q22-1 21-25z", "#b9501f"),
  line("M26 15q-12 8-8 28", "#e08340"),
  ...child(FIGURE_COLOURS.mallory),
  line("M40 58l22 18", PAPER, 4),
  ...childFace(mood),
  solid("M27 41q-5-29 23-29t23 29q-5-7-9-15q-13 10-32 7z", "#b9501f"),
  line("M39 22q8-6 17-4", "#e08340"),
  ...rod("M28 22l8-8", FIGURE_COLOURS.mallory, 4),
  ...rod("M77 66L90 8", STEEL, 3),
  solid(oval(76, 68, 4.5) + oval(31, 70, 4.5), SKIN),
  solid("M68 62q12-14 20 4z", GOLD),
];

/** @type {(mood: Mood) => Drawing} */
export const simon = (mood) => [
  ...child(FIGURE_COLOURS.simon),
  line("M34 68q16 4 32 0", "#a86a12", 4),
  ...childFace(mood),
  solid("M28 37q-3-12 4-16h36q7 4 4 16l-6-9H34z", "#5c3219"),
  line(`${oval(40, 40, 7.5)}${oval(60, 40, 7.5)}M48 39h4`),
  solid("M14 27q8-5 16-7q1-15 20-15t20 15q8 2 16 7q-36 6-72 0z", FIGURE_COLOURS.simon),
  line("M32 19q18 4 36 0", "#a86a12", 4),
  line("M86 72q10 6 4 11", "#e58f8f", 3),
  solid(oval(72, 52, 5) + oval(86, 52, 5), "#f5bcbc", 2),
  solid(oval(79, 64, 9, 11), "#f1eee8"),
  wash(oval(76, 60, 1.5) + oval(82, 60, 1.5) + oval(79, 64, 1.8), INK),
  solid(oval(73, 73, 4.5) + oval(31, 70, 4.5), SKIN),
];

/** @type {(colour: string, skin: string, rags?: string) => Drawing} */
const goblin = (colour, skin, rags = colour) => [
  solid("M21 87l12-8h34l12 8l-12 8H33z", colour),
  solid("M38 76h9v11H31q1-5 7-5zM53 76h9v6q6 0 7 5H53z", skin),
  solid("M36 58q-8 9-7 22l8-4l6 6l7-5l7 5l6-6l8 4q1-13-7-22z", rags),
];

/** @type {Record<Mood, Drawing>} */
const GOBLIN_LOOKS = {
  calm: [
    solid(oval(39, 43, 7) + oval(61, 43, 7), "#fff3a0", 2),
    wash(oval(40, 44, 2.6, 4) + oval(60, 44, 2.6, 4), INK),
    line("M31 34l14 5M69 34l-14 5", INK, 3),
    solid("M34 54q16 4 32 0q-4 9-16 9t-16-9z", MOUTH, 2),
    wash("M38 55l3 6l3-5zM56 56l3 5l3-6z", "#fff"),
  ],
  glad: [
    line("M33 39l11 4l-11 4M67 39l-11 4l11 4", INK, 3),
    solid("M30 51q20 4 40 0q-4 14-20 14T30 51z", MOUTH, 2),
    wash("M35 53l3 7l4-6zM46 54l4 6l4-6zM58 54l4 6l3-7z", "#fff"),
  ],
  sad: [
    solid(oval(39, 44, 7) + oval(61, 44, 7), "#fff3a0", 2),
    line("M36 41l6 6m0-6l-6 6M58 41l6 6m0-6l-6 6"),
    solid("M50 57h9q0 10-4.5 10T50 57z", "#e79a7e", 1.5),
    line("M37 59q4-5 9-2t9 0t8 2", INK, 2.5),
  ],
};

/** @type {(skin: string, mood: Mood) => Drawing} */
const goblinFace = (skin, mood) => [
  solid("M24 48q0-22 26-22t26 22q0 18-26 18T24 48z", skin),
  ...GOBLIN_LOOKS[mood],
  line("M48 50h.1M52 50h.1"),
];

/** @type {(mood: Mood) => Drawing} */
export const goblin1 = (mood) => [
  ...goblin(FIGURE_COLOURS.goblin1, "#93cf45", "#7a4a26"),
  solid("M32 34Q20 18 5 19q0 29 22 34zM68 34q12-16 27-15q0 29-22 34z", "#93cf45"),
  wash("M26 39q-6-10-15-13q3 16 13 20zM74 39q6-10 15-13q-3 16-13 20z", "#e79a7e"),
  solid("M42 28l-3-12l8 6l4-12l4 12l7-6l-3 12z", "#3d5a1e"),
  ...goblinFace("#93cf45", mood),
  solid("M70 78l7-17q8-10 14-3t-6 13l-11 10z", WOOD),
  solid(oval(72, 76, 5) + oval(28, 72, 5), "#93cf45"),
];

/** @type {(mood: Mood) => Drawing} */
export const goblin2 = (mood) => [
  ...rod("M15 84V26", WOOD, 3),
  solid("M15 8l7 17l-7 6l-7-6z", STEEL),
  ...goblin(FIGURE_COLOURS.goblin2, "#b9c66a"),
  solid("M27 42l-9 2l8 11zM73 41l17-3l-15 17z", "#b9c66a"),
  ...goblinFace("#b9c66a", mood),
  solid("M23 41Q30 8 58 5q16 0 22 12q-10-4-16 0q10 10 13 24q-27-17-54 0z", FIGURE_COLOURS.goblin2),
  line("M36 24q6-10 16-13", SHINE, 3),
  solid(oval(81, 20, 4.5), GOLD),
  solid(oval(18, 68, 5) + oval(72, 72, 5), "#b9c66a"),
];

/** @type {(mood: Mood) => Drawing} */
export const goblin3 = (mood) => [
  ...goblin(FIGURE_COLOURS.goblin3, "#5fc4ac"),
  solid("M32 33Q11 30 17 7q4 14 20 15zM68 33Q89 30 83 7q-4 14-20 15z", PAPER),
  solid("M27 43l-15 2l14 11zM73 43l15 2l-14 11z", "#5fc4ac"),
  ...goblinFace("#5fc4ac", mood),
  solid("M26 34q2-21 24-21t24 21z", "#6d7c88"),
  line("M36 25q3-6 10-7", SHINE, 3),
  solid(box(23, 30, 54, 7, 3), "#a7b4bd"),
  solid(oval(25, 73, 14), FIGURE_COLOURS.goblin3),
  solid(oval(25, 73, 5), STEEL),
  solid(oval(72, 72, 5), "#5fc4ac"),
];

export const UNCLE = [
  solid("M36 86h13v8H30zM51 86h13l6 8H51z", "#54392b"),
  solid("M37 50q-12 14-10 38h46q2-24-10-38z", "#b5672d"),
  solid("M43 54h14l2 34H41z", "#3f6b4f"),
  ...rod("M82 93V62q0-8-8-5", WOOD, 3),
  solid("M30 28q-14 4-9 12q-3 9 9 9zM70 28q14 4 9 12q3 9-9 9z", "#fff"),
  solid(oval(50, 38, 20, 19), SKIN),
  solid("M31 44q8 5 19 1q11 4 19-1q-1 20-19 27q-18-7-19-27z", "#fff"),
  line("M45 53q5 4 10 0"),
  solid(oval(41, 37, 6) + oval(59, 37, 6), "#e8f5f7", 2),
  wash(oval(41, 37, 2.2) + oval(59, 37, 2.2), INK),
  solid(oval(50, 44, 4, 3), "#f2a585", 1.5),
  solid("M35 23L33 6h34l-2 17z", "#4a3a46"),
  line("M36 19h28", GOLD, 4),
  solid(box(24, 22, 52, 5, 2), "#4a3a46"),
  solid(oval(76, 66, 4.5) + oval(28, 72, 4.5), SKIN),
];

export const MULGARATH = [
  ...rod(
    "M36 28Q20 22 18 7M25 21l-14-2M29 23l2-14M64 28Q80 22 82 7M75 21l14-2M71 23l-2-14",
    "#cdb68c",
    4,
  ),
  solid("M28 42Q4 52 7 94l13-5l10 6l10-5l10 5l10-5l10 5l10-6l13 5q3-42-21-52z", "#43294f"),
  solid("M36 60h28l5 31H31z", "#6c7550"),
  solid("M29 36l-15-3l13 17zM71 36l15-3l-13 17z", "#8b9668"),
  solid("M29 36q0-16 21-16t21 16l5 20q-2 16-26 16T24 56z", "#8b9668"),
  solid("M34 37l13 5q-10 8-13-5zM66 37l-13 5q10 8 13-5z", "#ffb52e", 2),
  wash(oval(41, 42, 1.8) + oval(59, 42, 1.8), INK),
  line("M32 34l15 6M68 34l-15 6", INK, 4),
  solid(oval(50, 49, 7, 4.5), "#737d52", 2),
  line("M34 62q16-6 32 0", INK, 3),
  solid("M34 62l1-12l7 10zM66 62l-1-12l-7 10z", PAPER, 2),
  solid(oval(22, 76, 8) + oval(78, 76, 8), "#8b9668"),
];
