import { hasText, say } from "./texts.js";

/** @import { Refusal } from "../refusal.js" */

/** Why the rules refused something. @param {Refusal} refusal */
export function refusalMessage({ code, details }) {
  const id = `refusal-${code}`;
  return hasText(id) ? { id, args: details } : { id: "refusal-illegal-move" };
}

/** The same, in the player's language. @param {Refusal} refusal */
export const refusalText = (refusal) => say(refusalMessage(refusal));
