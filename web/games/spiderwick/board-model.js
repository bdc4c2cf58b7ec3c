import { isOn } from "../../platform/storage/preferences.js";
import { sceneOf } from "./art/geometry.js";

/** @import { BoardModel, SpiderwickDisplay } from "./types.js" */

/** The figure whose moment it is. @param {SpiderwickDisplay} display */
function heroOf({ acting, frame, view, chosen, next }) {
  const event = acting?.event;
  if (event && "figure" in event && !frame.fight) return event.figure;
  if (event?.kind === "guide" && event.holder in frame.figures) return event.holder;
  if (frame.fight) return frame.fight.loser ?? frame.mover;
  const seat = event ? event.kind === "roll" && event.seat : !frame.winner && view.active;
  if (seat && seat in frame.figures) return seat;
  const walker = [chosen, ...next].find(
    (offer) => offer?.facts.path ?? offer?.facts.kind === "walker",
  );
  return walker?.facts.figure ?? frame.mover;
}

/** @param {SpiderwickDisplay} display @returns {BoardModel["moods"]} */
function moodsOf({ frame: { figures, fight, winner }, acting }) {
  const event = acting?.event;
  if (winner) {
    return Object.fromEntries(
      Object.entries(figures).map(([name, { side }]) => [name, side === winner ? "glad" : "sad"]),
    );
  }
  if (fight?.loser) return { [fight.child]: "glad", [fight.goblin]: "glad", [fight.loser]: "sad" };
  if (event?.kind === "guide") return { [event.holder]: "glad" };
  if (event?.kind === "token" && event.in_order) return { [event.figure]: "glad" };
  const isSetback = event?.kind === "walk" && ["push", "red-leaf"].includes(event.cause);
  return isSetback ? { [event.figure]: "sad" } : {};
}

/** @param {SpiderwickDisplay} display @returns {BoardModel["tokens"]} */
function tokensOf({ frame, chosen, screen }) {
  const hiding = chosen?.facts.rooms;
  if (hiding) return Object.fromEntries(hiding.map((room, index) => [room, index + 1]));
  return screen.all_views?.goblins?.tokens.hidden ?? frame.tokens;
}

/** @param {SpiderwickDisplay} display */
function dieOf({ acting, view }) {
  if (acting) return acting.event.kind === "roll" ? acting.event.value : null;
  return view.phase === "walking" ? view.die : null;
}

/** @param {SpiderwickDisplay} display @returns {BoardModel} */
export function boardModelOf(display) {
  const { frame, view, acting } = display;
  const hero = heroOf(display);
  const square = acting?.event.kind === "walk" ? acting.event.path[0] : frame.figures[hero].square;
  return {
    frame,
    scene: frame.stage === "race" ? sceneOf(square) : "house",
    hero,
    moods: moodsOf(display),
    tokens: tokensOf(display),
    notes: view.tokens.hidden ?? (isOn("memory-aid") ? view.tokens.seen : {}),
    die: dieOf(display),
  };
}
