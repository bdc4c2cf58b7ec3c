import { html, nothing } from "lit-html";
import { findBox } from "../games/games.js";
import {
  addressOf,
  canonical,
  isFramed,
  isKiosk,
  matchParameters,
  withDate,
} from "../platform/address.js";
import { visit } from "../platform/kiosk/visit.js";
import { refusalText } from "../platform/language/refusals.js";
import { onLanguage, t } from "../platform/language/texts.js";
import { painted, showPage } from "../platform/page-state.js";
import { parseParameters } from "../platform/parameters.js";
import { refusal } from "../platform/refusal.js";
import { knownName } from "../platform/storage/names.js";
import { entries, findEntry, isFinished, onShelfChange } from "../platform/storage/shelf.js";
import { closeDialogs } from "../platform/ui/dialog.js";
import { notify, withdraw } from "../platform/ui/notices.js";
import { ask, wake } from "../table/transport/rules-client.js";
import { showAim, showGate } from "./home/gate.js";
import { showHome } from "./home/home.js";
import { receive } from "./home/receiving.js";
import { describeWithinGame, explainUnreadable } from "./home/saved.js";
import { isInvited } from "./live/entry.js";
import { loadGame } from "./load.js";
import { LocalMatch } from "./local-match.js";

/** @import { Settings } from "../platform/settings/settings.js" */
/** @import { Guest } from "./live/guest.js" */
/** @import { Host } from "./live/host.js" */
/** @import { Routes } from "./local-match.js" */
/** @import { AnyScreen } from "../generated/protocol.js" */
/** @import { Parameters } from "../platform/types.js" */

// A stored screen usually comes sooner than this, and a gate before it would only flash.
const GATE_DELAY = 500;

/** Which page an address leads to, and how back, forward and reload find it again. */
export class Navigation {
  #settings;
  /** Counts the pages asked for, so that a slow one cannot replace a later one. */
  #navigationId = 0;
  /** Draws the page that was last asked for. @type {(() => void) | null} */
  #redraw = null;
  /** The match that is open, or opening. @type {LocalMatch | null} */
  #match = null;
  /** @type {Guest | null} */
  #guest = null;

  /** @param {Settings} settings */
  constructor(settings) {
    this.#settings = settings;
    onLanguage(() => this.redraw());
    onShelfChange(() => this.redraw());
    addEventListener("popstate", () => this.arrive("back"));
  }

  get showsMatch() {
    return Boolean(this.#match?.page);
  }

  /** Draw the current page again, unless it is a match. */
  redraw() {
    if (!this.showsMatch) this.#redraw?.();
  }

  /** What the first screen can ask for. */
  actions = {
    /** @param {Parameters} parameters */
    start: (parameters) => {
      this.#mark(parameters, null, true);
      return this.#offer(parameters, true);
    },
    /** @param {string} key */
    resume: (key) => {
      this.#mark(parseParameters(findEntry(key)?.address ?? ""), key, true);
      return this.#resume(key);
    },
    /** @param {Blob} data */
    open: async (data) => {
      closeDialogs();
      const key = await receive(data, this.actions.resume);
      if (key) await this.actions.resume(key);
      else this.redraw();
    },
  };

  /** @type {Routes} */
  #routes = {
    home: () => {
      this.#mark({}, null, true);
      this.#showHome();
    },
    leaveForGood: () => {
      this.#mark({}, null, false);
      this.#showHome();
    },
    next: (parameters, names, host) => this.#start(parameters, names, host),
  };

  /** Show what the address asks for. @param {"visit" | "reload" | "back"} how Forward counts as back. */
  async arrive(how) {
    closeDialogs();
    const parameters = matchParameters();
    const key = how !== "visit" && history.state?.match;
    if (/^#match/.test(location.hash)) return this.#followLink();
    if (isInvited()) return this.#join();
    if (key && findEntry(key)) return this.#resume(key);
    if (!parameters.game || !(parameters.seats || parameters.tutorial)) return this.#showHome();
    // Coming back to a match that is gone starts no other unasked.
    return this.#offer(parameters, how !== "back" && !key);
  }

  async #followLink() {
    const id = this.#leave(() => showGate(undefined));
    const known = entries().map((entry) => entry.key);
    const key = await receive(new Blob([location.hash]), this.actions.resume);
    if (id !== this.#navigationId) return;
    this.#mark(parseParameters((key && findEntry(key)?.address) || ""), key, false);
    if (!key) this.#showHome();
    else if (known.includes(key)) await this.#resume(key);
    else await this.#welcome(key);
  }

  /** A partner by message who opens their first link is welcomed as a live guest is. @param {string} key */
  async #welcome(key) {
    const [id, screen] = [this.#navigationId, findEntry(key)?.screen];
    const isByMessage = screen?.players.some(({ kind }) => kind === "away");
    if (!screen || !isByMessage || screen.view.outcome) return this.#resume(key);
    const { welcomePartner } = await import("./live/welcome.js");
    const draw = await welcomePartner(screen, (names) => this.#resume(key, names));
    if (id === this.#navigationId) this.#leave(draw);
  }

  /** Play as a guest at another device's table. */
  async #join() {
    const id = this.#leave(() => showGate(undefined));
    const { Guest } = await import("./live/guest.js");
    if (id !== this.#navigationId) return;
    const guest = new Guest(this.#settings);
    this.#guest = guest;
    this.#redraw = () => guest.redraw();
    await guest.arrive();
  }

  /** Start a match, unless an unfinished one waits at this address. @param {Parameters} given @param {boolean} mayStart */
  async #offer(given, mayStart) {
    closeDialogs();
    const parameters = withDate(given);
    const address = canonical(parameters);
    const latest = entries().find((entry) => entry.address === address && !entry.aside);
    const waiting = latest && !isFinished(latest) ? latest : null;
    if (!waiting && mayStart) return this.#start(parameters);
    const start = () => this.#start(parameters);
    const resume = () => {
      this.#mark(parameters, waiting?.key ?? null, false);
      this.#resume(waiting?.key ?? "");
    };
    const buttons = () => html`
      ${waiting ? html`<button class="primary" data-continue @click=${resume}>${t("continue")}</button>` : nothing}
      <button class=${waiting ? "" : "primary"} data-new ?data-continue=${!waiting} @click=${start}>
        ${t("new-game")}
      </button>`;
    const about = () =>
      waiting ? t("saved-waiting", { detail: describeWithinGame(waiting) }) : "";
    this.#leave(() => showGate(findBox(parameters.game?.toLowerCase()), buttons(), about()));
  }

  /** @param {Parameters} parameters @param {Record<string, string>} [names] @param {Host | null} [host] */
  async #start(parameters, names, host = null) {
    const box = findBox(parameters.game?.toLowerCase());
    const id = this.#leave(() => showAim(box));
    const seats = box?.seatings.flat() ?? [];
    names ??= Object.fromEntries(seats.map((seat) => [seat, knownName(box?.name ?? "", seat)]));
    const expanded = (await box?.expand?.(parameters)) ?? {};
    if (id !== this.#navigationId) return host?.close();
    const starting = ask({ do: "start", parameters, expanded, names }).catch(refusal);
    const [update] = await Promise.all([starting, box && loadGame(box)]);
    if (id !== this.#navigationId) return host?.close();
    if (update instanceof Error) {
      host?.close();
      this.#showHome();
      return notify("address", () => refusalText(update));
    }
    const entry = { ...update.saved, address: canonical(parameters) };
    this.#mark(parameters, entry.key, false);
    this.#match = new LocalMatch(entry, this.#settings, this.#routes, host);
    this.#match.transport.begin(update);
    await this.#showMatch(entry.key, update.screen, false);
  }

  /** The stored screen is shown first, and can be pressed while Python starts. @param {string} key @param {Record<string, string>} [names] */
  async #resume(key, names) {
    closeDialogs();
    const entry = findEntry(key);
    if (!entry) return this.#showHome();
    let isSlow = !entry.screen;
    const id = this.#leave(() =>
      isSlow ? showGate(findBox(entry.summary?.game)) : showPage("gate", nothing),
    );
    setTimeout(() => {
      isSlow = true;
      if (id === this.#navigationId) this.redraw();
    }, GATE_DELAY);
    this.#match = new LocalMatch(entry, this.#settings, this.#routes);
    const [{ transport }, stored] = [this.#match, entry.screen];
    if (stored) await this.#showMatch(key, stored, true).then(painted);
    else wake();
    if (id !== this.#navigationId) return;
    const update = await transport.resume().catch(refusal);
    if (id !== this.#navigationId) return;
    if (update instanceof Error) {
      this.#routes.leaveForGood();
      return explainUnreadable(entry, update);
    }
    if (!stored) await this.#showMatch(key, update.screen, true);
    if (names) await transport.tell({ do: "rename", names });
  }

  /** @param {string} key @param {AnyScreen} screen @param {boolean} isResumed */
  async #showMatch(key, screen, isResumed) {
    const id = this.#navigationId;
    const found = await this.#match?.show(screen, isResumed);
    if (!found || id !== this.#navigationId) return;
    const retry = () => this.#resume(key);
    this.#leave(() => showGate(findBox(screen.game), found.buttons(retry), found.text()));
  }

  #showHome() {
    this.#leave(() => showHome(this.#settings, this.actions));
  }

  /** Leave the current page for another. @param {() => void} draw */
  #leave(draw) {
    this.#match?.close();
    this.#guest?.close();
    this.#match = this.#guest = null;
    withdraw("address");
    this.#redraw = draw;
    draw();
    return ++this.#navigationId;
  }

  /**
   * Note in the history where the player is. A kiosk keeps one entry, and its address.
   * @param {Parameters} parameters @param {string | null} match @param {boolean} isNewEntry
   */
  #mark(parameters, match, isNewEntry) {
    if (isKiosk) {
      // With its first address, which a reload without storage would otherwise lose.
      const state = { ...history.state, first: visit.home, match };
      history.replaceState(state, "", location.pathname + location.search);
    } else {
      // A frame leaves the Back button to the page around it.
      history[isNewEntry && !isFramed ? "pushState" : "replaceState"](
        { match },
        "",
        addressOf(parameters),
      );
    }
  }
}
