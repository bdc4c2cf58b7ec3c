import BOARD from "../../generated/spiderwick/board.json";
import { capital, language, listed, t } from "../../platform/language/texts.js";
import { kindOf, ROOM_OF, tokenRoom, trailOf } from "./squares.js";

/** @import { BoardModel, SpiderwickDisplay } from "./types.js" */

/** A figure's name, or a seat's. @param {SpiderwickDisplay} display @param {string} who */
export const nameOf = (display, who) =>
  who in display.frame.hands ? display.name(who) : t(`spiderwick-name-${who}`);

/** @param {string} room */
export const roomName = (room) => t(`spiderwick-room-${room}`);

/** "in the attic". @param {string} room */
export const inRoom = (room) => t(`spiderwick-room-${room}.in`);

/** @param {number} number */
export const tokenName = (number) => t(`spiderwick-token-${number}`);

/** For those who cannot see the board: "attic, row 2, place 3", "leaf 12". @param {string} square */
export function spokenSquare(square) {
  const room = ROOM_OF.get(square);
  if (!room) {
    const trail = trailOf(square);
    return t(`spiderwick-step-${trail}`, { step: BOARD.trails[trail].indexOf(square) });
  }
  const [corner] = BOARD.house.rooms[room];
  const [place, row] = [0, 1].map((i) => square.charCodeAt(i) - corner.charCodeAt(i) + 1);
  return t("spiderwick-room-square", { room: roomName(room), row, place });
}

/** What is known of the token in a room. @param {BoardModel} model @param {string} room */
export function tokenText({ tokens, notes }, room) {
  const number = tokens[room] || notes[room];
  if (!number) return t("spiderwick-token-down");
  const values = { number, token: tokenName(number) };
  return tokens[room] ? t("spiderwick-token-up", values) : t("spiderwick-token-noted", values);
}

/** @param {number} edition @param {string} square */
function forestSquare(edition, square) {
  const kind = kindOf(edition, square);
  const isSafe = square === BOARD.house.outside && BOARD.editions[edition].safe_doorstep;
  return [
    t(`spiderwick-square-${kind === "swords" ? kind : `${trailOf(square)}-${kind}`}`),
    isSafe && t("spiderwick-safe"),
    BOARD.crossings.includes(square) && t("spiderwick-crossing"),
  ];
}

/** What a square does and who is on it. @param {SpiderwickDisplay} display @param {BoardModel} model @param {string} square */
export function aboutSquare(display, model, square) {
  const { figures, edition, door_open } = model.frame;
  const room = ROOM_OF.get(square);
  const here = Object.keys(figures).filter((figure) => figures[figure].square === square);
  const names = listed(here.map((figure) => nameOf(display, figure)));
  const facts = [
    ...(room ? [`${capital(roomName(room))}.`] : forestSquare(edition, square)),
    square === BOARD.house.door && t("spiderwick-door", { open: String(door_open) }),
    tokenRoom(square) in model.tokens && tokenText(model, tokenRoom(square)),
    here.length > 0 && t("spiderwick-here", { names, count: here.length }),
  ];
  return facts.filter(Boolean).join(" ");
}

/** "2, 3 or 5". @param {number[]} numbers */
export const anyOf = (numbers) =>
  new Intl.ListFormat(language(), { type: "disjunction" }).format(numbers.map(String));
