import type { SpiderwickScreen } from "../../generated/spiderwick/protocol.js";
import type { Display, OfferOf } from "../../table/types.js";
import type { Point, Scene } from "./art/geometry.js";

export type SpiderwickDisplay = Display<SpiderwickScreen>;
export type SpiderwickOffer = OfferOf<SpiderwickScreen>;

/** What the board shows, worked out afresh from each display. */
export interface BoardModel {
  frame: SpiderwickScreen["frame"];
  scene: Scene;
  /** The figure that the camera follows. */
  hero: string;
  moods: Record<string, import("./art/characters.js").Mood>;
  /** Each room's token: its number if it shows, or null. */
  tokens: Record<string, number | null>;
  /** The numbers that this screen may know of tokens that lie face down. */
  notes: Record<string, number>;
  die: number | null;
}

/** What is on its way while an event is acted out. Each `progress` runs from 0 to 1. */
export interface Motion {
  /** Where the hero is between two squares, and the squares still ahead. */
  stride?: Point & { lift: number; ahead: string[] };
  roll?: { progress: number };
  flip?: { rooms: string[]; progress: number };
  /** The guide flies to its holder from this point. */
  guide?: { from: Point; progress: number };
}

/** The canvas, in CSS pixels. The strip covers it down to `top`. */
export interface Stage {
  width: number;
  height: number;
  top: number;
}

/** Shows the way to an offer's square, or to none. */
export type Pointer = (offer: SpiderwickOffer | null) => void;
