// The host's side of live play: which device holds which seat, and what each is sent.

import { announce } from "../../platform/access/announcer.js";
import { visit } from "../../platform/kiosk/visit.js";
import { t } from "../../platform/language/texts.js";
import { refusal } from "../../platform/refusal.js";
import { playerName } from "../../platform/ui/faces.js";
import { guestScreen } from "../../table/transport/worker.js";
import { guardBack } from "./back-guard.js";
import { CodeError, parseReply } from "./codes.js";
import { release } from "./connection.js";
import { GuestDevice } from "./guest-device.js";
import { HOSTED, keep } from "./kept.js";
import { Lobby } from "./lobby.js";
import { hostInOneTab } from "./one-tab.js";
import { Relay } from "./relay-host.js";
import { clearStatus, showHostStatus } from "./status.js";
import { stayAwake } from "./wake-lock.js";

/** @import { Settings } from "../../platform/settings/settings.js" */
/** @import { AnyScreen, GuestMessage, MatchRequest, Reseat, Update } from "../../generated/protocol.js" */
/** @import { WorkerTransport } from "../../table/transport/worker.js" */

const MOST_DEVICES = 30;

/** It outlasts a match, so that "Play again" needs no new pairing. */
export class Host {
  /** @type {GuestDevice[]} */
  devices = [];
  screen;
  /** If the library has one. @type {Relay | null} */
  relay;
  /** Whether newcomers come by the relay's one code, or by two scans each. */
  isRelayed;
  #transport;
  #settings;
  /** The match's, once this tab is the one that hosts it. */
  #key = "";
  /** Tells a guest that a screen is of another match than the last. */
  #matchNumber = 0;
  /** @type {(question: string) => string | null} */
  #answer = () => null;
  #leave = () => {};
  /** The replies that have been taken, which a camera goes on seeing. @type {Set<string>} */
  #taken = new Set();
  #lobby = new Lobby(this);
  #serving = new AbortController();
  /** Lasts while other devices depend on this one. @type {AbortController | null} */
  #needed = null;
  #isGuarding = false;
  #seating = Promise.resolve();
  #isSeatingDue = false;

  /** @param {Settings} settings @param {WorkerTransport} transport @param {AnyScreen} screen */
  constructor(settings, transport, screen) {
    this.#settings = settings;
    this.#transport = transport;
    this.screen = screen;
    this.isRelayed = Boolean(settings.relay);
    this.relay = settings.relay ? new Relay(settings.relay, this) : null;
  }

  /**
   * Serve this match, to the devices that are here and to those that its seats still need.
   * @param {WorkerTransport} transport @param {import("../../table/match-page.js").MatchPage} page
   * @param {{ key: string, isResumed: boolean, leave(): void }} match
   */
  serve(transport, page, { key, isResumed, leave }) {
    [this.#transport, this.screen, this.#leave] = [transport, page.display.screen, leave];
    this.#answer = (question) => page.answer(question);
    this.#matchNumber++;
    for (const device of this.devices) device.shown &&= "";
    transport.onUpdate((update, request) => this.#share(update, request));
    this.#serving.abort();
    [this.#serving, this.#isGuarding] = [new AbortController(), false];
    return hostInOneTab(key, this.#serving.signal, () => this.#begin(key, isResumed));
  }

  /** The seats that are played on other devices. */
  get remoteSeats() {
    return this.screen.players.filter(({ kind }) => kind === "remote").map(({ seat }) => seat);
  }

  /** The seats of which no device is connected. */
  get missing() {
    const isHere = (/** @type {GuestDevice} */ { state }) => state === "connected";
    return this.remoteSeats.filter((seat) => !this.team(seat).some(isHere));
  }

  get isLocalOnly() {
    return !this.#settings.iceServers?.length;
  }

  get isFull() {
    return this.devices.length >= MOST_DEVICES;
  }

  /** The devices of a seat, or with "" those that watch. @param {string} seat */
  team(seat) {
    return this.devices.filter(({ seats, state }) =>
      seat ? seats.includes(seat) : !seats.length && state !== "asking",
    );
  }

  /** @param {string} seat */
  seatName(seat) {
    return seat ? t(`${this.screen.game}-seat-${seat}`) : t("live-onlooker");
  }

  /** @param {GuestDevice} device */
  nameOf({ look, seats: [seat = ""] }) {
    return look ? playerName(look) : this.seatName(seat);
  }

  /** What every invitation says. */
  get greeting() {
    const { game, players } = this.screen;
    return { game, host: players.find(({ kind, name }) => kind === "human" && name)?.name ?? "" };
  }

  openLobby() {
    if (!this.#key) return;
    this.#lobby.open();
    this.#inviteAbsent();
  }

  /** @param {boolean} isRelayed */
  useRelay(isRelayed) {
    this.isRelayed = isRelayed;
    for (const device of this.devices.filter(({ state }) => state !== "connected")) {
      if (isRelayed ? !device.key : device.state === "asking") this.#drop(device);
      else if (!isRelayed) device.forgetKey();
    }
    this.#fillSeats(false);
    this.seatGuests();
  }

  /** @param {string[]} seats @param {string} [key] That of a device which comes by the relay. */
  add(seats, key = "") {
    const device = new GuestDevice(seats, key, {
      changed: () => this.changed(),
      moved: () => this.#follow(device),
      message: (message) => this.#carryOut(device, message),
    });
    this.devices.push(device);
    return device;
  }

  /** Invite one more device to this seat, or with "" to watch. @param {string} seat */
  inviteTo(seat) {
    const device = this.add(seat ? [seat] : []);
    this.#lobby.lead(device);
    this.invite(device);
  }

  /** @param {GuestDevice} device */
  invite(device) {
    const wasAtTable = device.isAtTable;
    device.invite(this.#settings.iceServers ?? []);
    if (wasAtTable) this.seatGuests();
  }

  /** Let a newcomer in, on the smallest team. @param {GuestDevice} device */
  admit(device) {
    const [seat] = this.remoteSeats.sort((a, b) => this.team(a).length - this.team(b).length);
    device.admit(seat ? [seat] : []);
    this.changed(); // Its button must be gone before the next press.
    return this.#welcome(device, true);
  }

  /** @param {GuestDevice} device @param {string} seat */
  async move(device, seat) {
    const changed = [...device.seats, seat];
    device.seats = seat ? [seat] : [];
    this.#fillSeats(false);
    await this.seatGuests();
    for (const each of changed) await this.#nameSeat(each);
  }

  /** @param {GuestDevice} device */
  remove(device) {
    this.#drop(device, "refused");
    this.#fillSeats(false);
    this.seatGuests();
  }

  /** @param {string} seat @param {string} name */
  rename(seat, name) {
    return this.#transport.tell({ do: "rename", names: { [seat]: name } }).catch(refusal);
  }

  /** @param {string} seat @param {Reseat["kind"]} kind */
  async reseat(seat, kind) {
    await this.#transport.tell({ do: "reseat", seat, kind }).catch(refusal);
    this.#fillSeats(false);
    await this.seatGuests();
    if (kind !== "remote") this.#lobby.settle();
  }

  /** Let a second person play on a device that is already here. @param {string} seat @param {GuestDevice} device */
  async share(seat, device) {
    this.#unseat((held) => held === seat);
    device.seats.push(seat);
    await this.seatGuests();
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

  /** Tell the rules who is here. Calls that come while they are busy are answered as one. */
  seatGuests() {
    this.#keep();
    this.changed();
    if (this.#isSeatingDue) return this.#seating;
    this.#isSeatingDue = true;
    this.#seating = this.#seating.then(async () => {
      this.#isSeatingDue = false;
      const placed = this.devices.filter(({ isAtTable }) => isAtTable);
      const guests = Object.fromEntries(placed.map(({ id, seats }) => [id, [...seats]]));
      const absent = placed
        .filter(({ state, key }) => state === "silent" && !(key && this.relay?.isGathering))
        .map(({ id }) => id);
      await this.#transport.tell({ do: "seat_guests", guests, absent }).catch(refusal);
    });
    return this.#seating;
  }

  changed() {
    if (!this.#key) return;
    const isNeeded = this.devices.length > 0 || this.remoteSeats.length > 0;
    if (!isNeeded || this.screen.view.outcome) {
      this.#needed?.abort();
      this.#needed = null;
    } else if (!this.#needed) {
      this.#needed = new AbortController();
      stayAwake(this.#needed.signal);
    }
    if (!this.#isGuarding && this.devices.some(({ isAtTable }) => isAtTable)) {
      this.#isGuarding = true;
      guardBack(this.#serving.signal, () => t("live-close-question"), this.#leave);
    }
    showHostStatus(this);
    this.#lobby.refresh();
  }

  close() {
    if (this.#key) HOSTED.remove(this.#key);
    this.#key = "";
    for (const device of this.devices.splice(0)) device.dismiss("closed");
    this.relay?.close();
    this.#serving.abort();
    this.#needed?.abort();
    this.#lobby.close();
    clearStatus();
  }

  /** @param {string} key @param {boolean} isResumed */
  async #begin(key, isResumed) {
    const kept = this.#key ? undefined : HOSTED.get(key);
    if (this.#key) HOSTED.remove(this.#key);
    this.#key = key;
    if (kept) {
      this.#matchNumber = kept.matchNumber;
      this.isRelayed &&= kept.isRelayed;
      for (const { seats, look, key } of kept.devices) {
        this.add([...seats], this.relay ? key : "").recall(look);
      }
    }
    await this.relay?.open(kept?.room ?? null);
    if (!this.#key) return;
    this.#fillSeats(isResumed && !kept);
    this.seatGuests();
    // Those who came by the relay come back by themselves.
    const isAwaited = (/** @type {string} */ seat) => !this.team(seat).some(({ key }) => key);
    if (!this.screen.view.outcome && this.missing.some(isAwaited)) this.openLobby();
  }

  #keep() {
    if (!this.#key) return;
    const devices = this.devices
      .filter(({ isAtTable, wasLost }) => isAtTable || wasLost)
      .map(({ seats, look, key }) => ({ seats: [...seats], look, key }));
    const [room, matchNumber] = [this.relay?.keys ?? null, this.#matchNumber];
    keep(HOSTED, this.#key, { devices, room, isRelayed: this.isRelayed, matchNumber });
  }

  /** @param {GuestDevice} device @param {"replaced" | "refused"} [why] */
  #drop(device, why = "replaced") {
    device.dismiss(why);
    this.devices = this.devices.filter((other) => other !== device);
  }

  /** A device that is left with no seat is sent away. @param {(seat: string) => boolean} isTaken */
  #unseat(isTaken) {
    for (const device of this.devices.filter(({ seats }) => seats.some(isTaken))) {
      device.seats = device.seats.filter((seat) => !isTaken(seat));
      if (!device.seats.length) this.#drop(device);
    }
  }

  /** Only a remote seat has devices, and with no relay each needs an invitation. @param {boolean} wasLost */
  #fillSeats(wasLost) {
    const remote = this.remoteSeats;
    this.#unseat((seat) => !remote.includes(seat));
    for (const seat of this.isRelayed ? [] : remote) {
      if (!this.team(seat).length) this.add([seat]).wasLost = wasLost;
    }
    this.#inviteAbsent();
  }

  #inviteAbsent() {
    for (const device of this.#lobby.isOpen ? this.devices : []) {
      if (device.state === "absent" && !device.key) this.invite(device);
    }
  }

  /** A device has fallen silent, come back, or gone for good. @param {GuestDevice} device */
  #follow(device) {
    const isGone = device.state === "absent";
    if (isGone && !device.seats.length) this.#drop(device);
    this.seatGuests();
    const isMissed = this.missing.some((seat) => device.seats.includes(seat));
    if (isGone && isMissed && !this.screen.view.outcome) this.openLobby();
    else this.#inviteAbsent();
  }

  /** @param {GuestDevice} device @param {GuestMessage} message */
  async #carryOut(device, message) {
    if (message.type === "hello") {
      if (device.state !== "asking") return this.#welcome(device, device.isNew);
      announce(t("live-asks", { name: this.nameOf(device) }));
      return this.changed();
    }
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

  /** @param {GuestDevice} device @param {boolean} isNew A seat that is taken again keeps its name. */
  async #welcome(device, isNew) {
    device.isNew = false;
    device.shown = "";
    if (isNew) await this.#nameSeat(device.seats[0]);
    await this.seatGuests();
    if (isNew) announce(t("live-joined", { name: this.nameOf(device) }));
    if (isNew || !device.key) this.#lobby.settle();
  }

  /** A seat bears its one guest's name, and a team's bears none. @param {string} [seat] */
  async #nameSeat(seat) {
    const player = this.screen.players.find((each) => each.seat === seat);
    if (!player) return;
    const team = this.team(player.seat).filter(({ look }) => look);
    const name = team.length === 1 ? (team[0].look?.name ?? "") : "";
    if (name !== player.name) await this.rename(player.seat, name);
  }

  /** Send each guest its own screen, if it has changed or was asked for. @param {Update} update @param {MatchRequest} [request] */
  #share(update, request) {
    const before = this.screen;
    this.screen = update.saved.screen;
    // Teammates mostly see the same, and most votes change only the count.
    const texts = update.screens.map(({ votes, ...rest }) =>
      [rest, votes].map((part) => JSON.stringify(part)),
    );
    for (const device of this.devices) {
      const screen = device.shown !== null && guestScreen(update, device.id);
      if (!screen) continue;
      const hasAsked = request?.do === "guest" && request.guest === device.id;
      const [id, [text, votes]] = [
        hasAsked ? device.requestId : null,
        texts[update.guests[device.id].screen],
      ];
      const isSame = !hasAsked && text === device.shown;
      if (isSame && votes === device.shownVotes) continue;
      [device.shown, device.shownVotes] = [text, votes];
      if (isSame && screen.votes) device.send({ type: "votes", votes: screen.votes });
      else device.send({ type: "screen", id, match: this.#matchNumber, screen });
    }
    const facts = (/** @type {AnyScreen} */ { players, view }) =>
      JSON.stringify([players, view.outcome]);
    if (facts(before) !== facts(this.screen)) this.changed();
  }
}
