// How each event moves and how long it takes. The frame already shows what it changed.

import BOARD from "../../generated/spiderwick/board.json";
import { sound } from "../../platform/access/sounds.js";
import { between, eased } from "../../table/canvas/surface.js";
import { linger } from "../../table/pace.js";
import { centre } from "./art/geometry.js";
import { holding, standing } from "./positions.js";
import { kindOf } from "./squares.js";

/** @import { RollEvent, SpiderwickEvent, WalkEvent } from "../../generated/spiderwick/protocol.js" */
/** @import { BoardModel, Motion, SpiderwickDisplay } from "./types.js" */

/**
 * @typedef {object} Moment
 * @property {SpiderwickDisplay} display
 * @property {BoardModel} model
 * @property {(milliseconds: number, at: (progress: number) => Motion) => Promise<void>} move
 */

// In milliseconds, at the calm pace. A card stays in sight during what follows it, and a fight's
// cards until the fight is over, so the time to read them is far longer than the time they hold.
const TIMES = {
  ownRoll: 450,
  roll: 330,
  step: 125,
  longestWalk: 560,
  leap: 800,
  ownCard: 800,
  card: 600,
  hiddenCard: 260,
  attackCard: 1400,
  hand: 450,
  fight: 800,
  blow: 1100,
  defeat: 1100,
  guide: 1000,
  flip: 300,
  token: 1600,
  sentence: 900,
};

/** @param {Moment} moment @param {RollEvent} event */
async function roll({ display, model, move }, { seat, purpose }) {
  const isOwn = display.screen.seats.includes(seat);
  const { edition, figures } = model.frame;
  const isIdle = purpose === "retreat" && kindOf(edition, figures[model.hero].square) === "start";
  if (isIdle || (!isOwn && (purpose === "cages" || purpose === "cage"))) return;
  sound("die");
  await move(isOwn ? TIMES.ownRoll : TIMES.roll, (progress) => ({ roll: { progress } }));
  if (purpose === "cage" || purpose === "cages") await linger(TIMES.hand);
}

/** @param {Moment} moment @param {WalkEvent} event */
async function walk({ model, move }, { path, cause }) {
  const isLeap = cause === "red-leaf";
  const steps = path.length - 1;
  const slowly = model.scene === "house" ? 1.5 : 1;
  const time = isLeap
    ? TIMES.leap
    : slowly * Math.min(TIMES.longestWalk, (steps + 0.5) * TIMES.step);
  let taken = 0;
  if (isLeap) sound("bad");
  await move(time, (progress) => {
    const index = Math.min(Math.floor(progress * steps), steps - 1);
    const part = progress * steps - index;
    const [from, to] = [centre(path[index], model.scene), centre(path[index + 1], model.scene)];
    if (index >= taken) sound("step");
    taken = index + 1;
    return {
      stride: {
        x: between(from.x, to.x, eased(part)),
        y: between(from.y, to.y, eased(part)),
        lift: Math.sin(part * Math.PI) * (isLeap ? 160 : 20),
        ahead: isLeap ? [] : path.slice(index + 1),
      },
    };
  });
}

/** Whether the card just drawn strikes the other side. @param {BoardModel} model */
const isAttack = ({ frame }) => ["push", "disarm"].includes(frame.drawn.at(-1)?.action ?? "");

/** @param {Moment} moment @param {string[]} rooms */
function turnOver({ move }, rooms) {
  sound("card");
  return move(TIMES.flip, (progress) => ({ flip: { rooms, progress } }));
}

/** @param {Moment} moment @param {SpiderwickEvent} event */
export async function act(moment, event) {
  const { display, model, move } = moment;
  /** @param {string} seat */
  const isOwn = (seat) => display.screen.seats.includes(seat);
  switch (event.kind) {
    case "roll":
      return roll(moment, event);
    case "walk":
      return walk(moment, event);
    case "token":
      await turnOver(moment, [event.room]);
      return linger(event.in_order ? TIMES.sentence : TIMES.token);
    case "cover":
      await turnOver(moment, event.rooms);
      return linger(TIMES.token);
    case "guide": {
      const lastToken = display.log.findLast((each) => each.kind === "token")?.room ?? "";
      const square = BOARD.house.token_squares[lastToken];
      const from =
        holding(model, event.previous) ?? (square ? centre(square) : standing(model, model.hero));
      if (event.cause !== "chosen") sound("good");
      if (from) await move(TIMES.guide, (progress) => ({ guide: { from, progress } }));
      return event.cause === "found" ? linger(TIMES.sentence) : undefined;
    }
    case "card":
      sound("card");
      if (isAttack(model)) return linger(TIMES.attackCard);
      return linger(isOwn(event.seat) ? TIMES.ownCard : event.id ? TIMES.card : TIMES.hiddenCard);
    case "take":
      return linger(TIMES.hand);
    case "discard":
      return linger(TIMES.sentence);
    case "fight":
      sound("clash");
      return linger(TIMES.fight);
    case "strike":
    case "parry":
      sound("clash");
      return linger(TIMES.blow);
    case "defeat":
      return linger(TIMES.defeat);
    case "stay":
    case "cage-spent":
    case "race":
    case "equip":
    case "cage-won":
      return linger(TIMES.sentence);
    case "hide":
    case "cages-taken":
    case "shuffle":
    case "win":
      return undefined;
  }
}
