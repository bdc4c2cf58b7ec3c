// On the host: one other device, from its invitation to the end of its link.

import { is } from "valibot";
import { guestMessage } from "../../generated/live-schema.js";
import { ROOT } from "../../platform/site.js";
import { formatInvitation, invitationId } from "./codes.js";
import { invite, release } from "./connection.js";

/** @import * as Protocol from "../../generated/protocol.js" */
/** @import { Endpoint } from "./endpoint.js" */
/** @import { Link } from "./link.js" */

/**
 * @typedef {"absent" | "preparing" | "invited" | "connecting" | "unreachable" | "unsupported"
 *   | "connected" | "silent"} DeviceState
 */

const CONNECTING_MS = 15_000;
/** A page waits for its answers, so a longer queue is not a page of ours. */
const LONGEST_QUEUE = 30;

let count = 0;

export class GuestDevice {
  id = String(++count);
  /** @type {DeviceState} */
  state = "absent";
  /** This side's, once there is an invitation to show. @type {Endpoint | null} */
  #endpoint = null;
  /** The last screen that it was sent, as JSON. */
  shown = "";
  /** That of its request which is being carried out. */
  requestId = 0;
  /** @type {Link | null} */
  #link = null;
  /** @type {(endpoint: Endpoint) => Promise<void>} */
  #accept = async () => {};
  #queue = Promise.resolve();
  #queued = 0;
  #listeners;

  /**
   * @param {string[]} seats None for an onlooker.
   * @param {boolean} wasLost Whether these seats have been played on a device that is now gone.
   * @param {{ changed(): void, lost(device: GuestDevice): void,
   *   message(device: GuestDevice, message: Protocol.GuestMessage): Promise<void> }} listeners
   */
  constructor(seats, wasLost, listeners) {
    this.seats = seats;
    this.wasLost = wasLost;
    this.#listeners = listeners;
  }

  get isAtTable() {
    return this.state === "connected" || this.state === "silent";
  }

  /** The link that invites it. @param {string} game @param {string} host */
  invitation(game, host) {
    const [endpoint, seat, isReturn] = [this.#endpoint, this.seats[0] ?? "", this.wasLost];
    if (!endpoint) return "";
    return formatInvitation(`${ROOT}index.html`, release(), {
      game,
      seat,
      host,
      isReturn,
      endpoint,
    });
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
      [this.#link, this.#accept] = [link, accept];
      link.onState = () => link === this.#link && this.#follow(link);
      link.onMessage = (message) => this.#receive(link, message);
      this.#enter("preparing");
      const endpoint = await gathering;
      if (link !== this.#link) return;
      this.#endpoint = endpoint;
      this.#enter("invited");
    } catch {
      this.#enter("unsupported"); // A policy or an extension can switch WebRTC off.
    }
  }

  /** Take the reply to its invitation. @param {Endpoint} endpoint */
  connect(endpoint) {
    const link = this.#link;
    // It keeps trying: the guest's page may only be asleep behind a messenger.
    const worry = () =>
      link === this.#link && this.state === "connecting" && this.#enter("unreachable");
    this.#enter("connecting");
    this.#accept(endpoint).then(() => setTimeout(worry, CONNECTING_MS), worry);
  }

  /** @param {Protocol.HostMessage} message */
  send(message) {
    this.#link?.send(message);
  }

  /** @param {Protocol.Goodbye["why"]} why */
  dismiss(why) {
    const link = this.#link;
    this.wasLost ||= this.isAtTable;
    this.send({ type: "goodbye", why });
    [this.#link, this.state, this.shown, this.#endpoint] = [null, "absent", "", null];
    link?.close();
  }

  /** @param {DeviceState} state */
  #enter(state) {
    this.state = state;
    this.#listeners.changed();
  }

  /** @param {Link} link */
  #follow(link) {
    if (link.state !== "closed") {
      if (this.isAtTable) this.#enter(link.state === "open" ? "connected" : "silent");
    } else if (this.isAtTable) {
      this.dismiss("replaced");
      this.#listeners.lost(this);
    } else {
      this.#enter("unreachable");
    }
  }

  /** Messages are carried out one at a time, so that no guest can crowd the others out. @param {Link} link @param {unknown} data */
  #receive(link, data) {
    if (!is(guestMessage, data)) return link.close("not a message of the protocol");
    const message = /** @type {Protocol.GuestMessage} */ (data);
    const isHello = message.type === "hello";
    if (isHello === this.isAtTable) return link.close("hello must come first, and once");
    if (this.#queued >= LONGEST_QUEUE) return link.close("too many requests");
    if (isHello) [this.state, this.wasLost] = ["connected", false];
    this.#queued++;
    this.#queue = this.#queue.then(async () => {
      if (link === this.#link) await this.#listeners.message(this, message);
      this.#queued--;
    });
  }
}
