// On the host: the room on the library's relay, and which device each of its links belongs to.

import { ROOT } from "../../platform/site.js";
import { formatRoom } from "./codes.js";
import { release } from "./connection.js";

/** @import { Host } from "./host.js" */
/** @import { Link } from "./link.js" */
/** @import { hostRoom, RoomKeys } from "./relay/room.js" */

/** The time that guests have to come back after the host's own break, before a vote goes without them. */
const GATHERING_MS = 6000;

export class Relay {
  /** @type {RoomKeys | null} */
  keys = null;
  /** Whether a guest's silence may still be the host's own doing. */
  isGathering = true;
  /** @type {ReturnType<typeof hostRoom> | null} */
  #room = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #isClosed = false;
  #address;
  #host;

  /** @param {string} address @param {Host} host */
  constructor(address, host) {
    this.#address = address;
    this.#host = host;
  }

  get state() {
    return this.#room?.broker.state ?? "down";
  }

  /** The one link for all guests. */
  get link() {
    if (!this.keys) return "";
    const room = { topic: this.keys.topic, key: this.keys.identity.key };
    return formatRoom(`${ROOT}index.html`, release(), { ...this.#host.greeting, room });
  }

  /** Open the room, unless it is open. @param {RoomKeys | null} kept Its keys before a reload. */
  async open(kept) {
    // A page without HTTPS has no WebCrypto, and one that is offline may lack the script.
    const rooms = isSecureContext && (await import("./relay/room.js").catch(() => null));
    if (!rooms || this.#room) return;
    this.keys = kept ?? (await rooms.newRoom());
    if (this.#isClosed) return;
    this.#room = rooms.hostRoom(this.#address, this.keys, {
      isKnown: (key) => Boolean(this.#find(key)),
      linked: (key, link, picture) => this.#take(key, link, picture),
      changed: () => this.#changed(),
    });
  }

  close() {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    this.#room?.close();
  }

  /** @param {string} key */
  #find(key) {
    return this.#host.devices.find((device) => device.key === key);
  }

  /** @param {string} key @param {Link} link @param {number[]} picture */
  #take(key, link, picture) {
    const host = this.#host;
    const isShut = this.#isClosed || host.isFull || !host.isRelayed;
    const device = this.#find(key) ?? (isShut ? null : host.add([], key));
    if (device) return device.attach(link, picture);
    link.send({ type: "goodbye", why: host.isFull ? "full" : "closed" });
    link.close();
  }

  #changed() {
    clearTimeout(this.#timer);
    this.isGathering = true;
    this.#host.changed();
    if (this.state !== "up" || this.#isClosed) return;
    this.#timer = setTimeout(() => {
      this.isGathering = false;
      this.#host.seatGuests();
    }, GATHERING_MS);
  }
}
