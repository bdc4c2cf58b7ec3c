// The squares of the board, from the data that the rules write.

import BOARD from "../../generated/spiderwick/board.json";

export const ROOM_OF = new Map(
  Object.entries(BOARD.house.rooms).flatMap(([room, squares]) => squares.map((s) => [s, room])),
);

/** Both starts show in front of the house too. */
export const SQUARES = {
  house: [...ROOM_OF.keys(), BOARD.trails.leaf[0], BOARD.trails.print[0]],
  forest: [...new Set(Object.values(BOARD.trails).flat())],
};

/** @param {number} edition @param {string} square */
export const kindOf = (edition, square) => BOARD.editions[edition].marks[square] ?? "plain";

/** @param {string} square */
export const trailOf = (square) => (BOARD.trails.leaf.includes(square) ? "leaf" : "print");

/** The room whose token belongs on this square, or "". @param {string} square */
export const tokenRoom = (square) =>
  Object.entries(BOARD.house.token_squares).find(([, at]) => at === square)?.[0] ?? "";
