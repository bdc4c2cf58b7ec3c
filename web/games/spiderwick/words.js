// All that the canvas shows, as text.

import { html, nothing } from "lit-html";
import BOARD from "../../generated/spiderwick/board.json";
import { capital, listed, t } from "../../platform/language/texts.js";
import { listedOffers, spokenName } from "./choices.js";
import { cagesText, seatText } from "./holdings.js";
import { nameOf, roomName, spokenSquare, tokenText } from "./names.js";
import { kindOf, ROOM_OF } from "./squares.js";

/** @import { BoardModel, SpiderwickDisplay } from "./types.js" */

/** @param {string} heading @param {string[]} lines */
const section = (heading, lines) =>
  lines.length
    ? html`<h3>${heading}</h3><ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>`
    : nothing;

/** @param {BoardModel} model */
function houseLines(model) {
  const { rooms, openings, door } = BOARD.house;
  const doorways = openings.map((pair) => pair.map((square) => ROOM_OF.get(square) ?? ""));
  return Object.keys(rooms).map((room) => {
    const beside = doorways.filter((pair) => pair.includes(room)).flat();
    const others = listed(beside.filter((other) => other !== room).map(roomName));
    const facts = [
      `${capital(roomName(room))}.`,
      room in model.tokens && tokenText(model, room),
      t("spiderwick-openings", { list: others }),
      ROOM_OF.get(door) === room && t("spiderwick-door", { open: String(model.frame.door_open) }),
    ];
    return facts.filter(Boolean).join(" ");
  });
}

/** @param {number} edition */
const forestLines = (edition) =>
  Object.entries(BOARD.trails).map(([trail, squares]) => {
    /** @param {(square: string) => boolean} isWanted */
    const where = (isWanted) =>
      listed(squares.flatMap((square, step) => (isWanted(square) ? [String(step)] : [])));
    return t(`spiderwick-trail-${trail}`, {
      last: squares.length - 1,
      swords: where((square) => kindOf(edition, square) === "swords"),
      red: where((square) => kindOf(edition, square) === "red"),
      crossings: where((square) => BOARD.crossings.includes(square)),
    });
  });

/** @param {SpiderwickDisplay} display @param {BoardModel} model */
export function words(display, model) {
  const { figures, fight, hands, edition } = model.frame;
  const { piles } = display.view;
  const whereabouts = Object.entries(figures).map(([figure, { square, distance }]) =>
    t("spiderwick-figure-at", {
      name: nameOf(display, figure),
      place: spokenSquare(square),
      distance,
    }),
  );
  const held = [
    ...Object.keys(hands).map((seat) => seatText(display, seat)),
    cagesText(display),
    t("spiderwick-piles", { blue: piles.blue.draw, green: piles.green.draw }),
  ];
  const fighting = fight && {
    child: nameOf(display, fight.child),
    goblin: nameOf(display, fight.goblin),
    cards: listed(fight.cards.map((id) => t(`spiderwick-card-${id}`))),
    count: fight.cards.length,
  };
  const choices = listedOffers(display).map((offer) => spokenName(display, offer));
  const isHouseInUse = Object.values(figures).some(({ indoors }) => indoors);
  return html`
    ${fighting ? html`<p>${t("spiderwick-fight-now", fighting)}</p>` : nothing}
    ${section(t("spiderwick-choices"), choices)} ${section(t("spiderwick-figures"), whereabouts)}
    ${section(t("spiderwick-holdings"), held)}
    ${section(t("spiderwick-house"), isHouseInUse ? houseLines(model) : [])}
    ${section(t("spiderwick-forest"), forestLines(edition))}`;
}
