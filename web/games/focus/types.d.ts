import type { CardsBySeat, FocusScreen, Reveal } from "../../generated/focus/protocol.js";
import type { Display } from "../../table/types.js";

export type FocusDisplay = Display<FocusScreen>;
export type FocusOffer = FocusScreen["offers"][number];

/** What lies on the desk. `secrets` holds only those that may be shown. */
export interface DeskModel {
  dealt: number[];
  columns: number;
  gridSize: number;
  clues: CardsBySeat;
  secrets: CardsBySeat;
  reveal: Reveal | null;
}

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Whether a press on a card marks it as a suspect, where it would otherwise choose it. */
export interface Noting {
  isOn: boolean;
  toggle(): void;
  mark(card: number): void;
}
