import type { AnyScreen, MatchRequest } from "../../generated/protocol.js";

/** How a page reaches the session that runs its match. */
export interface Transport {
  /** Gives this device's next screen, or null if another will come. Rejects with a `Refusal`. */
  send(request: MatchRequest): Promise<AnyScreen | null>;
  /** Hear of screens that nobody here asked for. `isMove` means that a move should be acted out. */
  onScreen(listener: (screen: AnyScreen, isMove: boolean) => void): void;
  /** On a guest: ask the host's page for something beside the match. */
  askHost?: (question: string) => Promise<string>;
  close(): void;
}
