// The host's side of live play: which device holds which seat, and what each is sent.

import { announce } from "../../platform/access/announcer.js";
import { visit } from "../../platform/kiosk/visit.js";
import { t } from "../../platform/language/texts.js";
import { refusal } from "../../platform/refusal.js";
import { guestScreen } from "../../table/transport/worker.js";
import { CodeError, parseReply } from "./codes.js";
import { release } from "./connection.js";
import { GuestDevice } from "./guest-device.js";
import { Lobby } from "./lobby.js";
import { showHostStatus } from "./status.js";
import { stayAwake } from "./wake-lock.js";

/** @import { Settings } from "../../platform/settings/settings.js" */
/** @import { AnyScreen, GuestMessage, MatchRequest, Reseat, Update } from "../../generated/protocol.js" */
/** @import { WorkerTransport } from "../../table/transport/worker.js" */

const MOST_ONLOOKERS = 4;

/** It outlasts a match, so that "Play again" needs no new pairing. */
export class Host {
  /** @type {GuestDevice[]} */
  devices = [];
  screen;
  #transport;
  #settings;
  /** Tells a guest that a screen is of another match than the last. */
  #matchNumber = 0;
  /** @type {(question: string) => string | null} */
  #answer = () => null;
  /** The replies that have been taken, which a camera goes on seeing. @type {Set<string>} */
  #taken = new Set();
  #lobby = new Lobby(this);
  /** @type {(() => void) | null} */
  #letSleep = null;
  #isClosed = false;

  /** @param {Settings} settings @param {WorkerTransport} transport @param {AnyScreen} screen */
  constructor(settings, transport, screen) {
    this.#settings = settings;
    this.#transport = transport;
    this.screen = screen;
  }

  /**
   * Serve this match, to the devices that are here and to those that its seats still need.
   * @param {WorkerTransport} transport @param {import("../../table/match-page.js").MatchPage} page @param {boolean} isResumed
   */
  serve(transport, page, isResumed) {
    [this.#transport, this.screen] = [transport, page.display.screen];
    this.#answer = (question) => page.answer(question);
    this.#matchNumber++;
    for (const device of this.devices) device.shown = "";
    transport.onUpdate((update, request) => this.#share(update, request));
    this.#fillSeats(isResumed);
    if (this.devices.some(({ isAtTable }) => isAtTable)) this.#seatGuests();
    if (this.missing.length) this.openLobby();
    this.#changed();
  }

  /** The devices that the match cannot go on without. */
  get missing() {
    const isOver = Boolean(this.screen.view.outcome);
    return this.devices.filter(
      ({ seats, state }) => !isOver && seats.length && state !== "connected",
    );
  }

  get isLocalOnly() {
    return !this.#settings.iceServers?.length;
  }

  get mayAddOnlooker() {
    return this.devices.filter(({ seats }) => !seats.length).length < MOST_ONLOOKERS;
  }

  /** @param {string} seat */
  seatName(seat) {
    return t(`${this.screen.game}-seat-${seat}`);
  }

  /** @param {GuestDevice} device */
  nameOf({ seats: [seat], isAtTable, wasLost }) {
    if (!seat) return t("live-onlooker");
    const given = this.screen.players.find((player) => player.seat === seat)?.name;
    return ((isAtTable || wasLost) && given) || this.seatName(seat);
  }

  openLobby() {
    this.#lobby.open();
    this.#inviteAbsent();
  }

  addOnlooker() {
    this.#add([], false);
    this.#inviteAbsent();
  }

  /** @param {GuestDevice} device */
  invitation(device) {
    const { game, players } = this.screen;
    const host = players.find(({ kind, name }) => kind === "human" && name);
    return device.invitation(game, host?.name ?? "");
  }

  /** @param {string} seat @param {string} name */
  rename(seat, name) {
    return this.#transport.tell({ do: "rename", names: { [seat]: name } });
  }

  /** @param {GuestDevice} device */
  invite(device) {
    const wasAtTable = device.isAtTable;
    device.invite(this.#settings.iceServers ?? []);
    if (wasAtTable) this.#seatGuests();
  }

  /** @param {GuestDevice} device */
  remove(device) {
    this.#drop(device);
    this.#seatGuests();
  }

  /** @param {string} seat @param {Reseat["kind"]} kind */
  async reseat(seat, kind) {
    await this.#transport.tell({ do: "reseat", seat, kind }).catch(refusal);
    this.#fillSeats(false);
    await this.#seatGuests();
    this.#lobby.settle();
  }

  /** Let a second person play on a device that is already here. @param {string} seat @param {GuestDevice} device */
  async share(seat, device) {
    this.#unseat((held) => held === seat);
    device.seats.push(seat);
    await this.#seatGuests();
    this.#lobby.settle();
  }

  /** Throws a CodeError. @param {string} text @returns {boolean} False if it had been taken already. */
  takeReply(text) {
    const { invitation, endpoint } = parseReply(text, release());
    const device = this.devices.find((each) => each.awaits(invitation));
    const reply = JSON.stringify(endpoint.fingerprint);
    if (!device && this.#taken.has(reply)) return false;
    if (!device) throw new CodeError("used");
    this.#taken.add(reply);
    device.connect(endpoint);
    return true;
  }

  close() {
    for (const device of this.devices.splice(0)) device.dismiss("closed");
    this.#changed();
    this.#isClosed = true;
    this.#lobby.close();
  }

  /** @param {string[]} seats @param {boolean} wasLost */
  #add(seats, wasLost) {
    const device = new GuestDevice(seats, wasLost, {
      changed: () => this.#changed(),
      lost: (lost) => this.#lose(lost),
      message: (from, message) => this.#carryOut(from, message),
    });
    this.devices.push(device);
  }

  /** @param {GuestDevice} device */
  #drop(device) {
    device.dismiss("replaced");
    this.devices = this.devices.filter((other) => other !== device);
  }

  /** A device that is left with no seat is sent away. @param {(seat: string) => boolean} isTaken */
  #unseat(isTaken) {
    for (const device of this.devices.filter(({ seats }) => seats.some(isTaken))) {
      device.seats = device.seats.filter((seat) => !isTaken(seat));
      if (!device.seats.length) this.#drop(device);
    }
  }

  /** Give each remote seat one device, and no other seat any. @param {boolean} wasLost */
  #fillSeats(wasLost) {
    const remote = this.screen.players.filter((p) => p.kind === "remote").map(({ seat }) => seat);
    this.#unseat((seat) => !remote.includes(seat));
    for (const seat of remote) {
      if (!this.devices.some(({ seats }) => seats.includes(seat))) this.#add([seat], wasLost);
    }
    this.#inviteAbsent();
  }

  #inviteAbsent() {
    for (const device of this.#lobby.isOpen ? this.devices : []) {
      if (device.state === "absent") this.invite(device);
    }
  }

  /** Tell the rules who is here. */
  async #seatGuests() {
    const here = this.devices.filter(({ isAtTable }) => isAtTable);
    const guests = Object.fromEntries(here.map(({ id, seats }) => [id, [...seats]]));
    this.#changed();
    await this.#transport.tell({ do: "seat_guests", guests }).catch(refusal);
  }

  /** @param {GuestDevice} device */
  #lose(device) {
    if (!device.seats.length) this.#drop(device);
    this.#seatGuests();
    if (this.missing.includes(device)) this.openLobby();
    else this.#inviteAbsent();
  }

  /** @param {GuestDevice} device @param {GuestMessage} message */
  async #carryOut(device, message) {
    if (message.type === "hello") return this.#welcome(device, message.name);
    const { id } = message;
    if (message.type === "question") {
      const text = this.#answer(message.text);
      return device.send({ type: "answer", id, text });
    }
    // A kiosk that serves as the table is in use, though nobody touches it.
    visit.touched = Date.now();
    device.requestId = id;
    const result = await this.#transport
      .tell({ do: "guest", guest: device.id, request: message.request })
      .catch(refusal);
    if (!(result instanceof Error)) return;
    const { code, message: text, details } = result;
    device.send({ type: "refusal", id, refusal: { code, message: text, details } });
  }

  /** @param {GuestDevice} device @param {string} name */
  async #welcome(device, name) {
    const [seat] = device.seats;
    if (seat) await this.rename(seat, name);
    await this.#seatGuests();
    announce(t("live-joined", { name: this.nameOf(device) }));
    this.#lobby.settle();
  }

  /** Send each guest its own screen, if it has changed or was asked for. @param {Update} update @param {MatchRequest} [request] */
  #share(update, request) {
    const before = this.screen;
    this.screen = update.saved.screen;
    for (const device of this.devices) {
      const hasAsked = request?.do === "guest" && request.guest === device.id;
      const [screen, id] = [guestScreen(update, device.id), hasAsked ? device.requestId : null];
      const text = JSON.stringify(screen);
      if (!screen || !device.isAtTable || (id === null && text === device.shown)) continue;
      device.shown = text;
      device.send({ type: "screen", id, match: this.#matchNumber, screen });
    }
    const facts = (/** @type {AnyScreen} */ { players, view }) =>
      JSON.stringify([players, view.outcome]);
    if (facts(before) !== facts(this.screen)) this.#changed();
  }

  #changed() {
    if (this.#isClosed) return;
    const isNeeded = this.devices.length > 0 && !this.screen.view.outcome;
    if (isNeeded) this.#letSleep ??= stayAwake();
    else {
      this.#letSleep?.();
      this.#letSleep = null;
    }
    showHostStatus(this);
    this.#lobby.refresh();
  }
}
