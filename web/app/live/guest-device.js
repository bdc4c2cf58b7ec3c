// On the host: one other device, from its invitation to the end of its link.

import { is } from "valibot";
import { guestMessage } from "../../generated/live-schema.js";
import { tidyName } from "../../platform/players/players.js";
import { ROOT } from "../../platform/site.js";
import { faceOf } from "../../platform/ui/faces.js";
import { formatInvitation, invitationId } from "./codes.js";
import { invite, release, troubleOf } from "./connection.js";

/** @import * as Protocol from "../../generated/protocol.js" */
/** @import { Endpoint } from "./endpoint.js" */
/** @import { Look } from "./kept.js" */
/** @import { Link } from "./link.js" */

/**
 * `asking` waits to be admitted to the relay's room. The last four say why a pairing has failed.
 * @typedef {"absent" | "preparing" | "invited" | "connecting" | "asking" | "connected" | "silent"
 *   | "unreachable" | "interrupted" | "unsupported" | "no-address"} DeviceState
 */

const CONNECTING_MS = 15_000;
/** A page waits for its answers, so a longer queue is not a page of ours. */
const LONGEST_QUEUE = 30;

let count = 0;

export class GuestDevice {
  id = String(++count);
  /** @type {DeviceState} */
  state = "absent";
  /** Whether its seats have been played on a device that is now gone. */
  wasLost = false;
  /** Whether it has yet to take its seat for the first time. */
  isNew = true;
  /** @type {Look | null} */
  look = null;
  /** What the guest's own screen shows while it asks to come in. @type {number[]} */
  picture = [];
  /**
   * The last screen that it was sent, as JSON. It is null until its hello has had its turn, so that
   * a link's first screen holds all that the link before it asked for.
   * @type {string | null}
   */
  shown = null;
  shownVotes = "";
  /** That of its request which is being carried out. */
  requestId = 0;
  /** This side's, once there is an invitation to show. @type {Endpoint | null} */
  #endpoint = null;
  /** @type {Link | null} */
  #link = null;
  #hasGreeted = false;
  /** Whether the page was left since the invitation was made, which on iOS ends it. */
  #wasHidden = false;
  /** @type {(endpoint: Endpoint) => Promise<void>} */
  #accept = async () => {};
  #queue = Promise.resolve();
  #queued = 0;
  #listeners;

  /**
   * @param {string[]} seats None for an onlooker. @param {string} key Empty without the relay.
   * @param {{ changed(): void, moved(): void, message(message: Protocol.GuestMessage): Promise<void> }} listeners
   *   `moved` is told when it leaves the table or comes back.
   */
  constructor(seats, key, listeners) {
    this.seats = seats;
    this.key = key;
    this.#listeners = listeners;
  }

  get isAtTable() {
    return this.state === "connected" || this.state === "silent";
  }

  /** It was at the table before the host's reload. @param {Look | null} look */
  recall(look) {
    [this.look, this.isNew, this.wasLost] = [look, false, !this.key];
    if (this.key) this.state = "silent";
  }

  /** The link that invites it. @param {{ game: string, host: string }} greeting */
  invitation(greeting) {
    const [endpoint, seat, isReturn] = [this.#endpoint, this.seats[0] ?? "", this.wasLost];
    if (!endpoint || this.state !== "invited") return "";
    const invitation = { ...greeting, seat, isReturn, endpoint };
    return formatInvitation(`${ROOT}index.html`, release(), invitation);
  }

  /** @param {number} id That of the invitation which a reply answers. */
  awaits(id) {
    return this.state === "invited" && this.#endpoint && invitationId(this.#endpoint) === id;
  }

  /** Drop any earlier link, and make a new code. @param {RTCIceServer[]} iceServers */
  async invite(iceServers) {
    this.dismiss("replaced");
    try {
      const { link, endpoint: gathering, accept } = invite(iceServers);
      this.#accept = accept;
      this.attach(link);
      this.#wasHidden = false;
      const noteHidden = () => {
        this.#wasHidden = true;
      };
      document.addEventListener("visibilitychange", noteHidden, { once: true });
      this.#enter("preparing");
      const endpoint = await gathering;
      if (link !== this.#link) return;
      this.#endpoint = endpoint;
      this.#enter("invited");
    } catch (error) {
      this.#enter(troubleOf(error));
    }
  }

  /** Take the reply to its invitation. @param {Endpoint} endpoint */
  connect(endpoint) {
    const link = this.#link;
    // It keeps trying: the guest's page may only be asleep behind a messenger.
    const worry = () => link === this.#link && this.state === "connecting" && this.#fail();
    this.#enter("connecting");
    this.#accept(endpoint).then(() => setTimeout(worry, CONNECTING_MS), worry);
  }

  /** Use this link from now on. Only another tab of the guest's can still hear the last. @param {Link} link @param {number[]} [picture] */
  attach(link, picture = []) {
    this.#hangUp("replaced");
    [this.#link, this.picture] = [link, picture];
    link.onState = () => link === this.#link && this.#follow(link);
    link.onMessage = (message) => this.#receive(link, message);
  }

  /** @param {string[]} seats */
  admit(seats) {
    [this.seats, this.state] = [seats, "connected"];
  }

  /** It will come back by an invitation, and not by the relay. */
  forgetKey() {
    if (this.key) this.dismiss("replaced");
    this.key = "";
  }

  /** @param {Protocol.HostMessage} message */
  send(message) {
    this.#link?.send(message);
  }

  /** @param {Protocol.Goodbye["why"]} why */
  dismiss(why) {
    this.wasLost ||= this.isAtTable;
    this.state = "absent";
    this.#hangUp(why);
  }

  /** @param {Protocol.Goodbye["why"]} why */
  #hangUp(why) {
    const link = this.#link;
    this.send({ type: "goodbye", why });
    [this.#link, this.shown, this.#endpoint, this.#hasGreeted] = [null, null, null, false];
    link?.close();
  }

  #fail() {
    this.#enter(this.#wasHidden ? "interrupted" : "unreachable");
  }

  /** @param {DeviceState} state */
  #enter(state) {
    this.state = state;
    this.#listeners.changed();
  }

  /** @param {Link} link */
  #follow({ state }) {
    const before = this.state;
    if (state === "open") {
      if (this.isAtTable && this.#hasGreeted) this.state = "connected";
    } else if (this.isAtTable && (this.key || state === "silent")) {
      this.state = "silent";
    } else if (this.isAtTable || this.key) {
      this.#hangUp("replaced");
      [this.wasLost, this.state] = [this.isAtTable, "absent"];
      return this.#listeners.moved();
    } else if (state === "closed") {
      return this.#fail();
    }
    if (this.state !== before) this.#listeners.moved();
  }

  /** Messages are carried out one at a time, so that no guest can crowd the others out. @param {Link} link @param {unknown} data */
  #receive(link, data) {
    if (!is(guestMessage, data)) return link.close("not a message of the protocol");
    const message = /** @type {Protocol.GuestMessage} */ (data);
    const isHello = message.type === "hello";
    if (isHello === this.#hasGreeted) return link.close("hello must come first, and once");
    if (!isHello && !this.isAtTable) return link.close("not admitted");
    if (this.#queued >= LONGEST_QUEUE) return link.close("too many requests");
    if (isHello) {
      this.isNew &&= !this.wasLost;
      if (this.isNew) this.look = { name: tidyName(message.name), face: faceOf(message) };
      this.state = this.key && !this.isAtTable ? "asking" : "connected";
      [this.#hasGreeted, this.wasLost] = [true, false];
    }
    this.#queued++;
    this.#queue = this.#queue.then(async () => {
      if (link === this.#link) await this.#listeners.message(message);
      this.#queued--;
    });
  }
}
