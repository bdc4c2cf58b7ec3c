import BOARD from "../../generated/spiderwick/board.json";
import { capital, t } from "../../platform/language/texts.js";
import { faceOf } from "./cards.js";
import { wordsOf } from "./choices.js";
import { anyOf, inRoom, nameOf, tokenName } from "./names.js";
import { ROOM_OF } from "./squares.js";

/** @import { Ending } from "../../table/types.js" */
/** @import { SpiderwickEvent, SpiderwickHint, WalkEvent } from "../../generated/spiderwick/protocol.js" */
/** @import { SpiderwickDisplay } from "./types.js" */

/** @param {SpiderwickDisplay} display @param {WalkEvent} event */
function walk(display, { figure, path, cause }) {
  const [name, end] = [nameOf(display, figure), path[path.length - 1]];
  const room = ROOM_OF.get(end);
  if (room) return t("spiderwick-walk-indoors", { name, place: inRoom(room) });
  if (ROOM_OF.has(path[0])) return t("spiderwick-walk-out", { name });
  const told = t(`spiderwick-event-walk-${cause}`, { name, count: path.length - 1 });
  const distance = BOARD.to_go[display.frame.figures[figure].side][end];
  return distance ? `${told} ${t("spiderwick-still-to-go", { distance })}` : told;
}

/** One sentence: what happened, and why. What tells nothing has none. @param {SpiderwickDisplay} display @param {SpiderwickEvent} event */
export function narrate(display, event) {
  /** @param {string} who */
  const name = (who) => nameOf(display, who);
  /** @param {string} topic @param {Record<string, string | number>} [values] */
  const tell = (topic, values) => capital(t(`spiderwick-event-${topic}`, values));
  /** @param {string} id */
  const title = (id) => t(`spiderwick-card-${id}`);
  switch (event.kind) {
    case "walk":
      return walk(display, event);
    case "roll": {
      // The walk that follows tells the number.
      const isOwn = display.screen.seats.includes(event.seat);
      if (!isOwn || event.purpose === "retreat") return "";
      return tell(`roll-${event.purpose}`, { name: name(event.seat), count: event.value });
    }
    case "cages-taken":
      return tell(event.kind, { numbers: anyOf(event.cages) });
    case "cage-won":
    case "cage-spent":
      return tell(event.kind, { count: event.cage });
    case "stay":
      return tell(`stay-${event.cause}`, { name: name(event.figure) });
    case "token": {
      const { room, number } = event;
      const found = tell("token", { place: inRoom(room), count: number, token: tokenName(number) });
      return event.in_order ? found : `${found} ${t("spiderwick-out-of-order")}`;
    }
    case "cover": {
      const seen = display.log.findLast(({ kind, n }) => kind === "token" && n < event.n);
      return tell(`cover-${event.cause}`, { number: seen?.kind === "token" ? seen.number : 0 });
    }
    case "guide": {
      const side = event.holder in display.frame.figures ? "child" : "goblins";
      return tell(`guide-${event.cause}`, { name: name(event.holder), side });
    }
    case "card": {
      const id = faceOf(display, event.n);
      const drawer = { name: name(event.figure) };
      return id ? tell("card", { ...drawer, title: title(id) }) : tell("card-hidden", drawer);
    }
    case "take":
    case "equip":
      return tell(event.kind, { name: name(event.seat), count: event.count });
    case "discard":
      return tell(`discard-${event.cause}`, { name: name(event.seat), count: event.count });
    case "fight":
      return tell(`fight-${event.cause}`, { child: name(event.child), goblin: name(event.goblin) });
    case "strike":
    case "parry":
      return event.id
        ? tell(event.kind, { name: name(event.figure), title: title(event.id) })
        : tell("blow-hidden", { name: name(event.figure) });
    case "defeat":
      return tell(`defeat-${event.cause}`, { name: name(event.loser), winner: name(event.winner) });
    case "win":
      return tell("win", { name: name(event.figure), side: event.side });
    case "race":
      return tell("race");
    case "hide":
      return tell("hide");
    case "shuffle":
      return "";
  }
}

/** @param {SpiderwickDisplay} display @param {string} seat */
const sideOf = ({ frame }, seat) => frame.figures[seat]?.side ?? "goblins";

/** The aim of whoever is playing, in a few words. @param {SpiderwickDisplay} display */
export function status(display) {
  const { frame, screen, view } = display;
  if (frame.winner) return "";
  const seat = screen.viewer ?? screen.actor ?? view.active;
  const side = sideOf(display, seat);
  if (frame.stage !== "race") {
    if (side === "goblins") return t("spiderwick-goal-search-goblins");
    if (frame.door_open) return t("spiderwick-goal-door");
    const number = view.phase === "turning" ? Object.keys(view.tokens.face_up).length + 1 : 1;
    return t("spiderwick-goal-search-children", { number });
  }
  const hasGuide = Object.values(frame.figures).some((f) => f.side === side && f.carrying);
  return t(`spiderwick-goal-${hasGuide ? side : "chase"}`);
}

/** @param {SpiderwickDisplay} display @param {SpiderwickHint} advice */
export function hintText(display, advice) {
  const offer = display.next.find((each) => display.isHinted(each));
  const { stage, guide } = display.frame;
  const isChasing =
    stage === "race" &&
    guide !== null &&
    sideOf(display, guide) !== sideOf(display, display.screen.actor ?? "");
  if (advice.reason === "roll" && isChasing && !display.frame.fight)
    return t("spiderwick-chase-hint");
  const reason = t(`spiderwick-hint-${advice.reason}`);
  if (!offer || display.next.length === 1) return reason;
  const move = wordsOf(display, offer).label.replace(/\s*!$/, "");
  return t("spiderwick-hint", { move, reason });
}

/** @param {SpiderwickDisplay} display @returns {Ending} */
export function ending({ frame, view: { outcome } }) {
  const title = t(`spiderwick-won-${frame.winner}`);
  return { title, detail: t("spiderwick-margin", { distance: outcome?.score ?? 0 }) };
}
