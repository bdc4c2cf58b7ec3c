import type { AnyScreen, MatchRequest } from "../generated/protocol.js";
import type { Markup, Parameters } from "../platform/types.js";

export type OfferOf<S extends AnyScreen> = S["offers"][number];
export type EventOf<S extends AnyScreen> = S["view"]["log"][number];

/** One event of a move that is being acted out. */
export interface Acting<S extends AnyScreen = AnyScreen> {
  event: EventOf<S>;
  /** The board just after the event. */
  frame: S["frame"];
  /** The log up to the event. */
  log: EventOf<S>[];
}

/** What the page is doing. It is in exactly one mode at a time. */
export type Mode<S extends AnyScreen = AnyScreen> =
  /** A person here must decide. `selection` holds the offers pressed so far. */
  | { name: "choosing"; selection: OfferOf<S>[] }
  /** Someone else must. A move that is allowed out of turn may still be offered. */
  | { name: "waiting" }
  /**
   * A move is acted out. `screen` is still the one from before it, unless that held a secret.
   * `offers` are those of the coming screen that need not wait for it.
   */
  | { name: "acting"; acting: Acting<S>; offers: OfferOf<S>[] }
  | { name: "curtain" }
  /** One person is looking at their secret. */
  | { name: "secret" }
  /** A round has ended, and its result waits to be read. */
  | { name: "result" }
  /** By message, a link must be sent. */
  | { name: "sending" }
  | { name: "over" }
  /** `end` is the screen to come back to, and `wanted` the step last asked for. */
  | { name: "replay"; end: S; wanted: number; acting: Acting<S> | null };

/** A sentence, worded afresh each time so that it follows a change of language. */
export type Sentence = () => string;

export interface Lesson {
  id: string;
  text: Sentence;
  /** What to read aloud, where the board shows more of the lesson than `text`. */
  spoken?: Sentence;
  /** A lesson with this name is given once on a device. */
  once?: string;
  /** Also show the hint, so that the player has something to press. */
  withHint?: boolean;
}

export interface State<S extends AnyScreen = AnyScreen> {
  screen: S;
  mode: Mode<S>;
  /** The press that the rules have yet to answer. */
  pending: MatchRequest | null;
  /** An answer to the last press, such as why it cannot be played. */
  remark: Sentence | null;
  lesson: Lesson | null;
  closedLessons: string[];
}

/** What a person wants. Buttons dispatch these, and do nothing else to the match. */
export type Intent<S extends AnyScreen = AnyScreen> =
  | { type: "press"; offer: OfferOf<S> }
  | { type: "confirm" | "cancel" | "carry-on" | "hint" | "cover" | "hurry" }
  | { type: "close-lesson" | "leave-replay" }
  | { type: "pause"; isPaused: boolean }
  /** Have paused computers play one move. */
  | { type: "step" }
  | { type: "peek"; seat: string }
  | { type: "say"; sentence: Sentence }
  /** Say what a card or square is and, if the rules refuse it, why. */
  | { type: "why-not"; target: string; what: Sentence }
  | { type: "rename"; names: Record<string, string> }
  | { type: "replay-to"; step: number }
  | { type: "replay-by"; steps: number };

/** All that drawing may read. */
export interface Display<S extends AnyScreen = AnyScreen> extends State<S> {
  view: S["view"];
  /** The event that is being acted out, in play or in a replay. */
  acting: Acting<S> | null;
  /** The board to draw now. */
  frame: S["frame"];
  /** The events that have been shown so far. */
  log: EventOf<S>[];
  /** All that is offered now, to any seat and at any depth. */
  offers: OfferOf<S>[];
  selection: OfferOf<S>[];
  /** The last offer of the selection. */
  chosen: OfferOf<S> | null;
  /** The actor's offers that follow the selection. */
  next: OfferOf<S>[];
  /** Those of the address at which the match began. */
  parameters: Parameters;
  isHinted(offer: OfferOf<S>): boolean;
  name(seat: string): string;
  dispatch(intent: Intent<S>): void;
}

export interface Ending {
  title: string;
  detail: string;
  /** A result to pass on, which gives nothing away. */
  share?: string;
  /** A match that follows on from this one, offered before another of the same. */
  next?: { label: string; parameters: Parameters };
}

/** A game's own part of the page. It reads a display, dispatches intents, and changes nothing. */
export interface Board<S extends AnyScreen = AnyScreen> {
  canvas: HTMLCanvasElement;
  /** Fetch what drawing this screen needs. It is awaited before each screen is shown. */
  prepare(screen: S): Promise<void>;
  draw(display: Display<S>): void;
  /** Act one event out. `draw` has just been given the same display. */
  animate(acting: Acting<S>, display: Display<S>): Promise<void>;
  /** The buttons laid over the canvas. */
  overlay(display: Display<S>): Markup;
  /** The buttons beside it. */
  controls(display: Display<S>): Markup;
  /** What the player is asked to do. */
  prompt(display: Display<S>): string;
  /** A few words under the headline, such as the round. */
  status?(display: Display<S>): string;
  /** More to show where the page has room. */
  aside?(display: Display<S>): Markup;
  /** All that the canvas shows, as structured text. */
  words(display: Display<S>): Markup;
  /** One sentence about an event, or "" to say nothing. */
  narrate(display: Display<S>, event: EventOf<S>): string;
  hintText(display: Display<S>, advice: NonNullable<S["hint"]>["advice"]): string;
  lesson(display: Display<S>): Lesson | null;
  ending(display: Display<S>): Ending;
  /** The address of a seat's picture. */
  portrait(seat: string): string;
  /** The milliseconds to wait, at the calm pace, before a move that comes by itself. */
  thinkingTime?(screen: S): number;
  /** An offer that the player asked in advance to have pressed, as when playing a fight out. */
  autoPress?(display: Display<S>): OfferOf<S> | null;
  destroy(): void;
}

/** The default export of a game's `board.js`. */
export interface GamePage<S extends AnyScreen = AnyScreen> {
  /** Settings of this game's own, each off by default. */
  switches?: { name: string; label: string }[];
  /** `redraw` is for changes that the board alone knows of, such as its size. */
  createBoard(redraw: () => void): Board<S>;
  /** Told of each move that is played while the match is open here, before it is acted out. It may store progress. */
  onMove?(screen: S): void;
  /** Whether this finished match is a second try, whose score does not count. */
  isPractice?(screen: S): boolean;
}

/** Where the page can go from a match. A guest, who has no record, lacks the optional ones. */
export interface Actions {
  home(): void;
  rematch?(): void;
  /** Start another match, with the same players. */
  playNext?(parameters: Parameters): void;
  giveUp?(): void;
  link?(forPartner: boolean): Promise<string>;
  record?(): string;
  /** Invite other devices, or change who plays a seat. */
  devices?(): Promise<void>;
  /** The list of best scores in which the match competes. */
  ranking?(): string | null;
}
