// What the page says about the present moment.

import { t } from "../../platform/language/texts.js";
import { bestScore } from "../../platform/storage/scores.js";
import { lookAway } from "./curtain.js";
import { reasonText } from "./pausing.js";

/** @import { AnyScreen } from "../../generated/protocol.js" */
/** @import { Board, Display } from "../types.js" */

/** @param {AnyScreen} screen */
export const isWonHere = ({ view, seats }) =>
  seats.some((seat) => view.outcome?.winners.includes(seat));

/** The seat that the moment is about. @param {Display} display */
export const seatOfMoment = ({ screen: { curtain, secret, actor, view } }) =>
  view.outcome?.winners[0] ?? (curtain ?? secret)?.seat ?? actor ?? view.to_move[0];

/** Whose turn it is, or how the match ended. @param {Display} display @param {Board} board */
export function headline(display, board) {
  const { mode, screen } = display;
  if (mode.name === "replay")
    return t("replay-step", { step: screen.moves, total: mode.end.moves });
  if (mode.name === "over") return board.ending(display).title;
  if (screen.result || screen.view.outcome) return t("round-over");
  const seat = seatOfMoment(display);
  const name = display.name(seat);
  if (mode.name !== "acting" && (screen.curtain || screen.secret)) return t("only-for", { name });
  return seat === screen.viewer ? t("your-turn") : t("turn-of", { name });
}

/** What the players are asked to do. @param {Display} display @param {Board} board @param {string | null} [ranking] */
export function prompt(display, board, ranking) {
  const { mode, screen, chosen } = display;
  const recipient = { name: screen.recipient ? display.name(screen.recipient) : "" };
  switch (mode.name) {
    case "acting":
      return "";
    case "replay":
      return screen.result && !mode.acting ? board.prompt(display) : "";
    case "curtain":
      return lookAway(display);
    case "sending":
      return t("send-prompt", recipient);
    case "over": {
      const score = ranking ? bestScore(ranking) : 0;
      const more = [
        score && t("best-score", { score }),
        recipient.name && t("send-end", recipient),
      ];
      return [board.ending(display).detail, ...more.filter(Boolean)].join(" ");
    }
    default:
      return screen.hint && !chosen
        ? board.hintText(display, screen.hint.advice)
        : (reasonText(display, board) ?? board.prompt(display));
  }
}
