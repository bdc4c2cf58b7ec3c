import type { AnyScreen, Lesson, MatchRequest, Text, Words } from "../generated/protocol.js";
import type { Player } from "../platform/players/players.js";
import type { Seating } from "../platform/players/seats.js";
import type { Markup, Parameters } from "../platform/types.js";
import type { Theme } from "./board/types.js";

export type OfferOf<S extends AnyScreen> = S["offers"][number];

/** One event of a move that is being acted out, with the journal up to it. */
export type Acting<S extends AnyScreen = AnyScreen> = S["steps"][number] & {
  journal: Words["journal"];
};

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

export interface State<S extends AnyScreen = AnyScreen> {
  screen: S;
  mode: Mode<S>;
  /** The press that the rules have yet to answer. */
  pending: MatchRequest | null;
  /** An answer to the last press, such as why it cannot be played. */
  remark: Text | null;
  lesson: Lesson | null;
  closedLessons: string[];
  /** Whether a press on a piece marks it, where it would otherwise choose it. */
  isNoting: boolean;
}

/** What a person wants. Buttons dispatch these, and do nothing else to the match. */
export type Intent<S extends AnyScreen = AnyScreen> =
  | { type: "press"; offer: OfferOf<S> }
  | { type: "confirm" | "cancel" | "carry-on" | "hint" | "cover" | "hurry" }
  | { type: "close-lesson" | "close-vote" | "leave-replay" | "notes" }
  | { type: "pause"; isPaused: boolean }
  | { type: "ask-all"; isOn: boolean }
  | { type: "arrange"; order: string[] }
  /** Have paused computers play one move. */
  | { type: "step" }
  | { type: "peek"; seat: string }
  | { type: "say"; text: Text }
  /** Say what a piece or square is and, if the rules refuse it, why. */
  | { type: "why-not"; target: string; what: Text }
  | { type: "replay-to"; step: number }
  | { type: "replay-by"; steps: number };

/** All that drawing may read. */
export interface Display<S extends AnyScreen = AnyScreen> extends State<S> {
  /** The event that is being acted out, in play or in a replay. */
  acting: Acting<S> | null;
  /** Those of that event, or else of the screen. */
  words: Words;
  scene: S["scene"];
  /** All that is offered now, to any seat and at any depth. */
  offers: OfferOf<S>[];
  selection: OfferOf<S>[];
  /** The last offer of the selection. */
  chosen: OfferOf<S> | null;
  /** The actor's offers that follow the selection. */
  next: OfferOf<S>[];
  /** Those of this device, by seat. */
  players: Record<string, Player>;
  isHinted(offer: OfferOf<S>): boolean;
  /** In the page's language. */
  text(text: Text | undefined): string;
  /** The address of one of the game's pictures. */
  picture(name: string): string;
  dispatch(intent: Intent<S>): void;
}

/** What draws a scene. It reads a display, dispatches intents, and changes nothing. */
export interface Board<S extends AnyScreen = AnyScreen> {
  canvas: HTMLCanvasElement;
  /** Fetch what drawing this screen and its steps needs. It is awaited before each is shown. */
  prepare(screen: S, picture: Display["picture"]): Promise<void>;
  draw(display: Display<S>): void;
  /** Move for `acting.moves`. The page plays the step's sound, and then holds it. */
  animate(acting: Acting<S>, display: Display<S>): Promise<void>;
  /** The buttons laid over the canvas. */
  overlay(display: Display<S>): Markup;
  /** In place of the usual buttons beside it. */
  controls?(display: Display<S>): Markup;
  /** What has just happened, shown before those buttons where there is room. */
  recent?(display: Display<S>): Markup | undefined;
  /** An offer that the player asked in advance to have pressed, as when playing a fight out. */
  autoPress?(display: Display<S>): OfferOf<S> | null;
  destroy(): void;
}

/** What a game adds to one match from this device's own things, such as a deck. */
export interface Extras<S extends AnyScreen = AnyScreen> {
  /** Awaited before each screen is shown. It may throw an `Obstacle`. */
  prepare?(screen: S): Promise<void>;
  /** A picture's address, or a message's text, that is this match's own. */
  picture?(name: string): string | undefined;
  message?(id: string): string | undefined;
  /** On a host: the answer to what a guest's extras ask. The question is outside input. */
  answer?(question: string): string | undefined;
  /** A result to pass on, which gives nothing away. */
  share?(display: Display<S>): string | undefined;
}

/** The default export of a game's `board.js`. A game needs none of it. */
export interface GamePage<S extends AnyScreen = AnyScreen> {
  /** How the shared board's table looks. */
  theme?: Theme;
  /** A board of its own. `redraw` is for changes that the board alone knows of, such as its size. */
  createBoard?(redraw: () => void): Board<S>;
  /** `askHost` is there on a guest, and its answers are outside input. */
  createExtras?(askHost?: (question: string) => Promise<string>): Extras<S>;
  /** Settings of this game's own, each off by default. */
  switches?: { name: string; label: string }[];
}

/** Where the page can go from a match. A guest, who has no record, lacks the optional ones. */
export interface Actions {
  home(): void;
  /** Which of this device's players sit where. */
  seats(): Seating | null;
  swapPlaces?(): Promise<void>;
  rematch?(): void;
  /** Start another match, with the same players. */
  playNext?(parameters: Parameters): void;
  giveUp?(): void;
  link?(forPartner: boolean): Promise<string>;
  record?(): string;
  /** Invite other devices, or change who plays a seat. */
  devices?(): Promise<void>;
}
