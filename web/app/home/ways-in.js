// The addresses that a game's page starts. All of it is pure.

/** @import { Box, Parameters } from "../../platform/types.js" */

/** Whether an address chooses anything about the match. @param {Box} box @param {Parameters} given */
export const choosesMatch = (box, given) => box.options.some((name) => given[name]);

/**
 * How a player last played with the computer, or else what a newcomer is given.
 * @param {Box} box @param {Parameters[]} played The addresses of their matches, the latest first.
 * @returns {Parameters} Answers to the game's questions, with `side` for the player's seat.
 */
export function usualAnswers(box, played) {
  const answers = box.fields.flatMap(({ choices }) => choices.map(({ parameters }) => parameters));
  const asked = ["game", "seats", "level", ...answers.flatMap(Object.keys)];
  const last = played.find(
    (address) =>
      /^(human(,computer)+|(computer,)+human)$/.test(address.seats) &&
      Object.keys(address).every((name) => asked.includes(name)),
  );
  if (!last) return { ...box.firstMatch };
  const { game, seats, players, ...kept } = last;
  return seats.startsWith("human") ? kept : { ...kept, side: box.sides.at(-1) ?? "" };
}

/** Who sits in each seat. @param {Box} box @param {Parameters} answers @param {string} others */
export function kindsOf(box, answers, others) {
  const seats = box.seats(answers);
  const own = others === "computer" ? Math.max(seats.indexOf(answers.side), 0) : 0;
  return seats.map((_, index) => (index === own ? "human" : others));
}

/** It leaves out what changes nothing, so that one match has one address. @param {Box} box @param {Parameters} answers @param {string[]} kinds @returns {Parameters} */
export function addressFor(box, { side, level, ...options }, kinds) {
  const hasLevel = level && level !== "normal" && kinds.includes("computer");
  return { game: box.name, seats: kinds.join(","), ...options, ...(hasLevel && { level }) };
}
