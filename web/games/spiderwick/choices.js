// What each offer is called, and which picture stands for it.

import { capital, listed, t } from "../../platform/language/texts.js";
import { FIGURES } from "./art/figures.js";
import { centre } from "./art/geometry.js";
import { PICTOGRAMS } from "./art/pictograms.js";
import { CAGE, DIE_FACES } from "./art/pieces.js";
import { inRoom, nameOf, roomName, spokenSquare } from "./names.js";
import { ROOM_OF } from "./squares.js";

/** @import { SpiderwickFacts } from "../../generated/spiderwick/protocol.js" */
/** @import { SpiderwickDisplay, SpiderwickOffer } from "./types.js" */

/** @type {Partial<Record<SpiderwickFacts["kind"], string>>} */
const PICTURES = {
  roll: DIE_FACES[5],
  cage: CAGE,
  token: PICTOGRAMS.look,
  retry: PICTOGRAMS.look,
  leave: PICTOGRAMS.door,
  win: PICTOGRAMS.win,
  meeting: PICTOGRAMS.swords,
  swords: PICTOGRAMS.swords,
  "red-print": PICTOGRAMS.ambush,
  "red-leaf": PICTOGRAMS.camp,
  stay: PICTOGRAMS.stay,
  stop: PICTOGRAMS.stay,
  pass: PICTOGRAMS.stay,
  fight: PICTOGRAMS.card,
  yield: PICTOGRAMS.yield,
};

/** Whether the offer picks a figure. @param {SpiderwickFacts} facts */
export const picksFigure = ({ kind }) => ["walker", "attack", "holder", "give"].includes(kind);

/** SVG text. @param {SpiderwickFacts} facts */
export function pictureOf(facts) {
  const { kind, figure = "", way, approach, room = "" } = facts;
  if (picksFigure(facts)) return FIGURES.calm[figure];
  if (kind !== "walk") return PICTURES[kind] ?? PICTOGRAMS[room];
  if (way) return way.endsWith("forward") ? PICTOGRAMS.forward : PICTOGRAMS.back;
  return PICTOGRAMS[approach?.place ?? "steps"];
}

/** A walk's arrow points the way that the figure would be going. @param {SpiderwickOffer} offer */
export function turnOf({ facts: { kind, way, path = [] } }) {
  if (kind !== "walk" || !way) return 0;
  const [from, to] = path.slice(-2).map((square) => centre(square));
  return Math.atan2(to.y - from.y, to.x - from.x) + (way.endsWith("forward") ? 0 : Math.PI);
}

/** @param {SpiderwickDisplay} display @param {SpiderwickFacts} facts */
function forestWalk(display, { kind, way, trail, distance = 0, opponents = [] }) {
  const direction = t(`spiderwick-way-${way}`);
  const along = trail ? t(`spiderwick-along-${trail}`) : "";
  const toGo = t("spiderwick-to-go", { distance });
  if (kind === "walk") return { label: `${direction} ${along}`.trim(), detail: toGo };
  const names = listed(opponents.map((figure) => nameOf(display, figure)));
  const label = t(`spiderwick-lead-${kind}`, { names });
  return {
    label,
    detail: kind === "win" ? "" : kind === "red-leaf" ? toGo : `${direction}, ${toGo}`,
  };
}

/** @param {SpiderwickFacts} facts */
function houseWalk({ approach, path = [] }) {
  if (!approach) return t("spiderwick-marked-square");
  if (approach.place === "door") return t("spiderwick-towards-door");
  if (ROOM_OF.get(path[0]) === approach.place) {
    return t("spiderwick-near-token", { place: inRoom(approach.place) });
  }
  return t(`spiderwick-room-${approach.place}.towards`);
}

/** @param {SpiderwickDisplay} display @param {SpiderwickFacts} facts */
function figureDetail(
  { frame },
  { kind, figure = "", has_guide, favourite, distance = 0, cards = 0 },
) {
  const toGo = t("spiderwick-to-go", { distance });
  if (kind === "walker") return toGo;
  if (kind !== "attack") return `${t("spiderwick-cards", { count: cards })}, ${toGo}`;
  const isStronger = favourite === frame.figures[figure].side;
  const odds = isStronger ? t("spiderwick-stronger") : t("spiderwick-weaker");
  return has_guide ? `${t("spiderwick-with-guide")}, ${odds}` : odds;
}

/** @param {SpiderwickDisplay} display @param {SpiderwickOffer} offer @returns {{ label: string, detail?: string }} */
export function wordsOf(display, { facts }) {
  const { kind, room = "", figure = "" } = facts;
  if (facts.way) return forestWalk(display, facts);
  if (picksFigure(facts)) {
    return { label: nameOf(display, figure), detail: figureDetail(display, facts) };
  }
  if (kind === "walk") return { label: houseWalk(facts) };
  if (kind === "yield") {
    const detail = facts.has_guide ? t("spiderwick-lose-guide") : t("spiderwick-lose-cards");
    return { label: t("spiderwick-lead-yield"), detail };
  }
  if (kind === "hide" || kind === "turn") return { label: capital(roomName(room)) };
  return { label: t(`spiderwick-lead-${kind}`, { place: room && inRoom(room) }) };
}

/** For those who cannot see where a button points. @param {SpiderwickDisplay} display @param {SpiderwickOffer} offer */
export function spokenName(display, offer) {
  const { label, detail } = wordsOf(display, offer);
  const { path, square = "", listed } = offer.facts;
  return [listed && label, detail, path && spokenSquare(square)].filter(Boolean).join(", ");
}

/** Whether this is a plain walk in the forest that ends nearer the goal than any other. @param {SpiderwickDisplay} display @param {SpiderwickOffer} offer */
export function isNearest({ next }, offer) {
  const { kind, way, distance = 0 } = offer.facts;
  const others = next.filter((other) => other !== offer && other.facts.way);
  const isAhead = others.every(({ facts }) => distance < (facts.distance ?? 0));
  return kind === "walk" && Boolean(way) && others.length > 0 && isAhead;
}

/** The offers beside the board: the real choices, and whatever the hint names. @param {SpiderwickDisplay} display */
export const listedOffers = (display) =>
  display.next.filter((offer) => offer.facts.listed || display.isHinted(offer));
