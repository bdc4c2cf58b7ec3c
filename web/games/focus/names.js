import { capital, hasText, listed, t } from "../../platform/language/texts.js";
import { declinedName } from "./cards.js";

/** @import { FocusHint } from "../../generated/focus/protocol.js" */
/** @import { FocusDisplay } from "./types.js" */

/** "The dog and the bone", for a sentence to choose its case from. @param {number[]} cards */
export const cardForms = (cards) => ({
  card: listed(cards.map((card) => declinedName(card, "the"))),
  cardAcc: listed(cards.map((card) => declinedName(card, "acc"))),
  count: cards.length,
});

/** Who a sentence is about: "you", to a player who has the screen alone. @param {FocusDisplay} display @param {string} seat */
export const subject = (display, seat) => ({
  name: display.name(seat),
  you: seat === display.screen.viewer ? "yes" : "no",
});

/** @typedef {Pick<FocusHint, "reason" | "card" | "secret" | "sure" | "at_side"> & { group?: string | null }} Choice */

/** What a sentence may say of a clue and its secret. @param {Choice} choice */
const formsOf = ({ card, secret, group }) => ({
  ...cardForms(card ? [card] : []),
  ...(secret && {
    secret: declinedName(secret, "the"),
    secretDat: declinedName(secret, "dat"),
    secretTo: declinedName(secret, "to"),
  }),
  ...(group && { link: t(`focus-group-${group}`) }),
});

/** Why a card that is no clue was safe to take, if it was. @param {Choice} choice */
const safety = ({ at_side, sure }) => (at_side ? "side" : sure ? "sure" : "");

/** Why a card should be chosen, or what links a clue to its secret. @param {Choice} choice */
export function reasonText(choice) {
  const { reason, group } = choice;
  const forms = formsOf(choice);
  const own = `focus-reason-${reason}`;
  if (!group) return capital(t(safety(choice) ? `${own}.${safety(choice)}` : own, forms));
  if (hasText(`${own}.named`)) return capital(t(`${own}.named`, forms));
  const link = capital(t("focus-named-link", forms));
  return reason === "point" ? `${capital(t(own, forms))} ${link}` : link;
}

/** Why a computer says that it took a card. @param {Choice} choice */
export function ownReasonText(choice) {
  const own = `focus-reason-${choice.reason}.${safety(choice) ? `mine-${safety(choice)}` : "mine"}`;
  return hasText(own) ? t(own, formsOf(choice)) : reasonText(choice);
}
