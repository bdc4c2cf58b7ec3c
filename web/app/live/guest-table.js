// On a guest: the match as the host's messages show it. Nothing from the host is used unchecked.

import { is } from "valibot";
import { BOARDS } from "../../games/generated/boards.js";
import { hostMessage } from "../../generated/live-schema.js";
import { PeerTransport } from "../../table/transport/peer.js";
import { loadGame } from "../load.js";

/** @import { MatchPage } from "../../table/match-page.js" */
/** @import { Actions } from "../../table/types.js" */
/** @import * as Protocol from "../../generated/protocol.js" */
/** @import { Box } from "../../platform/types.js" */
/** @import { Link } from "./link.js" */

/** All that a guest needs of a game. @param {Box} box */
export async function loadGuestGame(box) {
  const [parts, { screen }] = await Promise.all([loadGame(box), BOARDS[box.name].schema()]);
  return { ...parts, schema: screen };
}

export class GuestTable {
  /** Why the host ended the link, if it said. @type {Protocol.Goodbye["why"] | null} */
  goodbye = null;
  /** @type {MatchPage | null} */
  #page = null;
  /** @type {PeerTransport | null} */
  #transport = null;
  #matchNumber = 0;
  /** Screens wait here while a board is being made ready. */
  #queue = Promise.resolve();
  /** @type {Map<number, (text: string | null) => void>} */
  #questions = new Map();
  #lastQuestion = 0;
  #link;
  #parts;
  #actions;

  /** @param {Link} link @param {Awaited<ReturnType<typeof loadGuestGame>>} parts @param {Actions} actions */
  constructor(link, parts, actions) {
    this.#link = link;
    this.#parts = parts;
    this.#actions = actions;
    link.onMessage = (data) => this.#receive(data);
  }

  close() {
    for (const answer of this.#questions.values()) answer(null);
    this.#page?.close();
    this.#page = null;
  }

  /** @param {string} text @returns {Promise<string>} */
  #ask(text) {
    const id = ++this.#lastQuestion;
    this.#link.send({ type: "question", id, text });
    return new Promise((resolve, reject) => {
      this.#questions.set(id, (answer) => {
        this.#questions.delete(id);
        if (answer === null) reject(new Error("the host has no answer"));
        else resolve(answer);
      });
    });
  }

  /** @param {unknown} data */
  #receive(data) {
    const message = /** @type {Protocol.HostMessage} */ (data);
    const isValid =
      is(hostMessage, data) &&
      (message.type !== "screen" || is(this.#parts.schema, message.screen));
    if (!isValid) return this.#link.close("not a message of the protocol");
    if (message.type === "answer") return this.#questions.get(message.id)?.(message.text);
    if (message.type === "goodbye") {
      this.goodbye = message.why;
      return this.#link.close();
    }
    this.#queue = this.#queue.then(() => this.#show(message));
  }

  /** @param {Protocol.ScreenMessage | Protocol.RefusalMessage} message */
  async #show(message) {
    if (this.#link.state === "closed") return;
    if (message.type === "refusal" || message.match === this.#matchNumber) {
      return this.#transport?.receive(message);
    }
    const { game, MatchPage } = this.#parts;
    this.#page?.close();
    this.#matchNumber = message.match;
    this.#transport = new PeerTransport(
      (request) => this.#link.send(request),
      (text) => this.#ask(text),
    );
    const page = new MatchPage(game, message.screen, this.#transport, this.#actions);
    this.#page = page;
    await page.prepare();
    if (page === this.#page) page.show();
  }
}
