import { hasText, t } from "./texts.js";

/** Why the rules refused something, in the player's language. @param {import("../refusal.js").Refusal} refusal */
export function refusalText({ code, details }) {
  const id = `refusal-${code}`;
  return hasText(id) ? t(id, details) : t("refusal-illegal-move");
}
