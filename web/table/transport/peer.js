// The transport of a guest: its requests go over the link, and its screens come back.

import { Refusal } from "../../platform/refusal.js";

/** @import { AnyScreen, GuestMessage, MatchRequest, RefusalMessage, ScreenMessage } from "../../generated/protocol.js" */
/** @import { Transport } from "./types.js" */

/** Never used twice, so that a late answer from one match cannot pass for one of the next. */
let lastId = 0;

/** @implements {Transport} */
export class PeerTransport {
  #post;
  /** @type {Map<number | null, { resolve(screen: AnyScreen | null): void, reject(why: Refusal): void }>} */
  #unanswered = new Map();
  /** @type {(screen: AnyScreen, isMove: boolean) => void} */
  #listener = () => {};

  /** @param {(message: GuestMessage) => void} post @param {(question: string) => Promise<string>} askHost */
  constructor(post, askHost) {
    this.askHost = askHost;
    this.#post = post;
  }

  /** During a break the answer just takes longer. @param {MatchRequest} request @returns {Promise<AnyScreen | null>} */
  async send(request) {
    switch (request.do) {
      case "play":
      case "carry_on":
      case "peek":
      case "hint":
      case "cover":
      case "why_not": {
        const id = ++lastId;
        this.#post({ type: "request", id, request });
        return new Promise((resolve, reject) => this.#unanswered.set(id, { resolve, reject }));
      }
      default:
        return null; // The host alone moves the computers on.
    }
  }

  /** @param {ScreenMessage | RefusalMessage} message One that has been checked. */
  receive(message) {
    const asker = this.#unanswered.get(message.id);
    this.#unanswered.delete(message.id);
    if (message.type === "refusal") asker?.reject(new Refusal(message.refusal));
    else if (asker) asker.resolve(message.screen);
    else this.#listener(message.screen, true);
  }

  /** @param {(screen: AnyScreen, isMove: boolean) => void} listener */
  onScreen(listener) {
    this.#listener = listener;
  }

  close() {
    for (const { resolve } of this.#unanswered.values()) resolve(null);
    this.#unanswered.clear();
    this.#listener = () => {};
  }
}
