/** @import { FocusEvent } from "../../generated/focus/protocol.js" */

/** @typedef {"calm" | "thinking" | "curious" | "startled" | "eager" | "glad" | "sad"} Mood */

/**
 * A detective's face. It is given only what lies open on the table, and never looks at a card,
 * so it cannot tell whether a clue was good or a secret was close.
 * @param {string} seat
 * @param {object} table
 * @param {FocusEvent | undefined} table.event The last that was shown.
 * @param {boolean} table.isActing Whether that event is being acted out.
 * @param {boolean} table.isAwaited Whether the match waits for this seat.
 * @returns {Mood}
 */
export function moodOf(seat, { event, isActing, isAwaited }) {
  if (event?.kind === "reveal") return event.score ? "glad" : "sad";
  if (event?.kind === "spared") return "startled";
  if ((event?.kind === "raise" || event?.kind === "accept") && event.seat === seat) return "eager";
  if (isActing) return event?.kind === "take" && event.seat !== seat ? "curious" : "calm";
  return isAwaited ? "thinking" : "calm";
}
