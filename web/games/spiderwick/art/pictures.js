// Every picture of the game by name, as SVG text. The build writes each to a file.

import board from "../../../generated/spiderwick/board.json" with { type: "json" };
import { CHOICES } from "./choices.js";
import { CREATURES } from "./creatures.js";
import { CURIOS } from "./curios.js";
import { DIAGRAMS } from "./diagrams.js";
import { ENDINGS } from "./endings.js";
import { FIGURES } from "./figures.js";
import { forest } from "./forest.js";
import { house } from "./house.js";
import { toSvg } from "./ink.js";
import { framed, KIND_SIGNS } from "./kinds.js";
import { PICTOGRAMS } from "./pictograms.js";
import {
  CAGE,
  CAGE_FOUR,
  CARD_BACKS,
  DIE,
  DIE_FACES,
  GUIDE,
  TOKEN_BACK,
  TOKEN_FACES,
} from "./pieces.js";
import { STORY } from "./story.js";

/** @template T @param {string} prefix @param {Record<string, T>} all @param {(each: T) => string} [draw] */
const named = (prefix, all, draw = String) =>
  Object.fromEntries(Object.entries(all).map(([name, each]) => [prefix + name, draw(each)]));

const CARDS = { ...CURIOS, ...CREATURES };

export default {
  ...FIGURES,
  ...CHOICES,
  ...DIAGRAMS,
  ...ENDINGS,
  ...CARD_BACKS,
  // A card's picture is named by its id.
  ...named("", CARDS, toSvg),
  ...Object.fromEntries(
    Object.entries(board.kinds).map(([id, kind]) => [`${id}-${kind}`, framed(CARDS[id], kind)]),
  ),
  ...named("sign-", { ...PICTOGRAMS, ...KIND_SIGNS }),
  ...named("die", DIE_FACES),
  ...named("token", TOKEN_FACES),
  ...named("forest-", board.editions, ({ marks }) => forest(marks)),
  ...Object.fromEntries(STORY.map((svg, index) => [`aim-${index + 1}`, svg])),
  house: house({ doorOpen: false }),
  "house-open": house({ doorOpen: true }),
  "token-back": TOKEN_BACK,
  die: DIE,
  guide: GUIDE,
  cage: CAGE,
  cage4: CAGE_FOUR,
};
