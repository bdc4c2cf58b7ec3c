// Carries out what state.js decides: requests, the acting out of moves, and the computers' turns.

import { Refusal } from "../platform/refusal.js";
import { act, actingBetween, answered, decide, firstState, refused, show } from "./state.js";

/** @import { AnyScreen, MatchRequest, Text } from "../generated/protocol.js" */
/** @import { Transport } from "./transport/types.js" */
/** @import { Acting, Intent, State } from "./types.js" */

/**
 * What a controller needs of the page. None of it is the browser's, so Node can stand in.
 * @typedef {object} Stage
 * @property {(before: State) => void} changed Told after each change of state.
 * @property {(screen: AnyScreen) => Promise<void>} prepare
 * @property {(acting: Acting) => Promise<void>} animate
 * @property {(screen: AnyScreen) => Promise<void>} think Settles when an automatic move may come.
 * @property {(screen: AnyScreen) => void} [moved] Told when any move has come.
 * @property {(refusal: Refusal) => Text} explain
 */

export class MatchController {
  #transport;
  #stage;
  /** Screens are shown one after the other. */
  #queue = Promise.resolve();
  #waiting = 0;
  /** Counts requests and screens, so that an automatic move is asked for only if none came since. */
  #activity = 0;
  #isClosed = false;

  /** @param {AnyScreen} screen @param {Transport} transport @param {Stage} stage */
  constructor(screen, transport, stage) {
    this.state = firstState(screen);
    this.#transport = transport;
    this.#stage = stage;
    transport.onScreen((next, isMove) => this.#receive(next, isMove));
  }

  start() {
    this.#advanceSoon();
  }

  /** @param {Intent} intent */
  dispatch(intent) {
    const { state, request } = decide(this.state, intent);
    this.change(state);
    if (request) this.#send(request, intent.type === "why-not" ? intent.what : undefined);
  }

  /** @param {State} state */
  change(state) {
    const before = this.state;
    if (state === before || this.#isClosed) return;
    this.state = state;
    this.#stage.changed(before);
  }

  close() {
    this.#isClosed = true;
    this.#transport.close();
  }

  /** @param {MatchRequest} request @param {Text} [what] Said before a refusal's reason. */
  async #send(request, what) {
    this.#activity++;
    try {
      const screen = await this.#transport.send(request);
      if (screen) return this.#receive(screen, true, request);
      this.change(this.#settled(request));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const why = this.#stage.explain(error);
      /** @type {Text} */
      const remark = what ? { join: "sentences", parts: [what, why] } : why;
      const { state } = this;
      if (state.pending === request) this.change(refused(state, remark));
      else if (!what || state.remark === what) this.change({ ...state, remark });
      if (request.do !== "advance") this.#advanceSoon();
    }
  }

  /** @param {MatchRequest} [request] */
  #settled(request) {
    return request && this.state.pending === request ? answered(this.state) : this.state;
  }

  /** @param {AnyScreen} screen @param {boolean} isMove @param {MatchRequest} [request] */
  #receive(screen, isMove, request) {
    this.#activity++;
    this.#waiting++;
    this.#queue = this.#queue.then(async () => {
      await this.#stage.prepare(screen);
      const before = this.state.screen;
      const isReplay = screen.is_replay;
      if (isMove && !isReplay && !before.is_replay && screen.moves > before.moves) {
        this.#stage.moved?.(screen);
      }
      const isNext = screen.moves === before.moves + 1 && (!isReplay || this.#waiting === 1);
      for (const acting of isMove && isNext ? actingBetween(before, screen) : []) {
        if (this.#isClosed) return;
        this.change(act(this.#settled(request), acting, screen));
        await this.#stage.animate(acting);
      }
      this.#waiting--;
      this.change(show(this.#settled(request), screen));
      this.#advanceSoon();
    });
  }

  async #advanceSoon() {
    const { screen, pending } = this.state;
    if (!screen.automatic || pending || this.#waiting) return;
    const activity = ++this.#activity;
    await this.#stage.think(screen);
    if (activity === this.#activity && !this.#isClosed) this.#send({ do: "advance" });
  }
}
