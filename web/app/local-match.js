// A match whose rules run on this device: its transport, its page and, if it is live, its guests.

import { findBox } from "../games/games.js";
import { parseParameters } from "../platform/parameters.js";
import { playersAt } from "../platform/players/seats.js";
import { discard } from "../platform/storage/shelf.js";
import { obstacle } from "../table/obstacle.js";
import { WorkerTransport } from "../table/transport/worker.js";
import { loadHost } from "./live/entry.js";
import { loadGame } from "./load.js";

/** @import { Settings } from "../platform/settings/settings.js" */
/** @import { Host } from "./live/host.js" */
/** @import { AnyScreen } from "../generated/protocol.js" */
/** @import { Box, Parameters } from "../platform/types.js" */
/** @import { MatchPage } from "../table/match-page.js" */
/** @import { Actions } from "../table/types.js" */

/**
 * How to leave a match.
 * @typedef {object} Routes
 * @property {(game: string) => void} home To that game's page.
 * @property {(game: string) => void} leaveForGood Back will not lead to the match again.
 * @property {(parameters: Parameters, seating: Record<string, string>, names: Record<string, string>, host: Host | null) => void} next
 */

export class LocalMatch {
  /** Once the match is on screen. @type {MatchPage | null} */
  page = null;
  #key;
  #parameters;
  #settings;
  #routes;
  #host;
  #isClosed = false;

  /**
   * @param {ConstructorParameters<typeof WorkerTransport>[0]} entry @param {Settings} settings
   * @param {Routes} routes @param {Host | null} host With the guests of the match before, who stay.
   */
  constructor(entry, settings, routes, host = null) {
    this.transport = new WorkerTransport(entry);
    this.#key = entry.key;
    this.#parameters = parseParameters(entry.address);
    this.#settings = settings;
    this.#routes = routes;
    this.#host = host;
  }

  /** @param {AnyScreen} screen @param {boolean} isResumed @returns What keeps it from being shown, if anything. */
  async show(screen, isResumed) {
    const { transport } = this;
    const { game, MatchPage } = await loadGame(/** @type {Box} */ (findBox(screen.game)));
    const latest = transport.update?.screen ?? screen;
    const page = new MatchPage(game, latest, transport, this.#actions(screen.game));
    const found = await page.prepare().catch(obstacle);
    if (found || this.#isClosed) {
      page.close();
      return found;
    }
    this.page = page;
    // The invitations come first: those who scan them must not see the table.
    const isLive = this.#host || screen.players.some(({ kind }) => kind === "remote");
    if (isLive) await this.#serve(page, isResumed);
    if (!this.#isClosed) page.show();
  }

  close() {
    this.#isClosed = true;
    this.page?.close();
    this.transport.close();
    this.#host?.close();
  }

  /** @param {string} game @returns {Actions} */
  #actions(game) {
    const { transport } = this;
    return {
      home: () => this.#routes.home(game),
      rematch: () => {
        if (this.#parameters.tutorial) discard(this.#key);
        this.#playNext();
      },
      playNext: (parameters) => this.#playNext(parameters),
      giveUp: () => {
        discard(this.#key);
        this.#routes.leaveForGood(game);
      },
      link: (forPartner) => transport.link(forPartner),
      record: () => transport.record,
      devices: async () => {
        if (!this.#host && this.page) await this.#serve(this.page, false);
        this.#host?.openLobby();
      },
    };
  }

  /** @param {Parameters} [parameters] Those of a rematch, by default. */
  async #playNext(parameters) {
    const { rematch, screen } = this.transport.update ?? (await this.transport.resume());
    if (this.#isClosed) return;
    const host = this.#host;
    this.#host = null;
    const names = Object.fromEntries(screen.players.map(({ seat, name }) => [seat, name]));
    const here = playersAt(screen);
    const seating = Object.fromEntries(screen.seats.map((seat) => [seat, here[seat]?.id ?? ""]));
    this.#routes.next(parameters ?? rematch, seating, names, host);
  }

  /** Open the match to other devices. @param {MatchPage} page @param {boolean} isResumed */
  async #serve(page, isResumed) {
    const Host = await loadHost();
    if (this.#isClosed) return;
    this.#host ??= new Host(this.#settings, this.transport, page.display.screen);
    const match = {
      key: this.#key,
      isResumed,
      leave: this.#actions(page.display.screen.game).home,
    };
    await this.#host.serve(this.transport, page, match);
  }
}
