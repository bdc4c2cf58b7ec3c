// A room on the broker: the host hears all of its guests there, and each guest hears the host.

import { Broker } from "../../../platform/broker.js";
import { FROM_GUEST, FROM_HOST, LARGEST_FRAME, LAST_WORDS_MS, Link } from "../link.js";
import { agree, newIdentity, randomText } from "./keys.js";
import { SEAL_BYTES, SealedLine } from "./sealed-line.js";

/** @import { RoomAddress } from "../codes.js" */
/** @import { Identity } from "./keys.js" */

/** @typedef {{ topic: string, identity: Identity }} RoomKeys */

/** Each unknown key costs the host an agreement, and some memory. */
const STRANGERS_A_SECOND = 40;
const MOST_LINES = 100;
const KNOCK_EVERY_MS = 700;
/** Two heartbeats have then been missed. */
const SILENCE_MS = 2500;

/** @param {string} room @param {"host" | "guest"} receiver @param {string} guest Its key. */
const topicOf = (room, receiver, guest) => `ludotheque/${room}/${receiver}/${guest}`;

/** @returns {Promise<RoomKeys>} */
export const newRoom = async () => ({ topic: randomText(12), identity: await newIdentity() });

/**
 * @param {string} address The broker's. @param {RoomKeys} keys
 * @param {{ isKnown(key: string): boolean, changed(): void,
 *   linked(key: string, link: Link, picture: number[]): void }} listeners
 */
export function hostRoom(address, { topic, identity }, { isKnown, linked, changed }) {
  /** By the guest's key, oldest first. @type {Map<string, SealedLine>} */
  const lines = new Map();
  let [second, strangers] = [0, 0];

  /** @param {string} key */
  function addLine(key) {
    const now = Math.floor(performance.now() / 1000);
    if (now !== second) [second, strangers] = [now, 0];
    if (!isKnown(key) && ++strangers > STRANGERS_A_SECOND) return;
    if (lines.size >= MOST_LINES) lines.delete([...lines.keys()].find((k) => !isKnown(k)) ?? "");
    const line = new SealedLine(
      agree(identity, key),
      (frame) => broker.publish(topicOf(topic, "guest", key), frame),
      (channel, picture) => linked(key, new Link(channel, FROM_GUEST), picture),
    );
    lines.set(key, line);
    return line;
  }

  /** @param {string} to @param {Uint8Array} frame */
  function receive(to, frame) {
    const key = to.slice(to.lastIndexOf("/") + 1);
    if (key.length !== identity.key.length || frame.length > LARGEST_FRAME + SEAL_BYTES) return;
    (lines.get(key) ?? addLine(key))?.receive(frame);
  }

  const broker = new Broker(address, topicOf(topic, "host", "+"), receive, changed);
  return { broker, close: () => setTimeout(() => broker.close(), LAST_WORDS_MS) };
}

/**
 * Gives a link, and another whenever the last has broken, for whatever reason.
 * @param {string} address The broker's. @param {RoomAddress} room @param {Identity} identity
 * @param {{ changed(): void, linked(link: Link, picture: number[]): void }} listeners
 */
export function joinRoom(address, { topic, key }, identity, { linked, changed }) {
  const line = new SealedLine(
    agree(identity, key),
    (frame) => broker.publish(topicOf(topic, "host", identity.key), frame),
    (channel, picture) => linked(new Link(channel, FROM_HOST), picture),
  );
  const knock = () => broker.state === "up" && line.silence > SILENCE_MS && line.knock();
  const broker = new Broker(
    address,
    topicOf(topic, "guest", identity.key),
    (_, frame) => frame.length <= LARGEST_FRAME + SEAL_BYTES && line.receive(frame),
    () => {
      knock();
      changed();
    },
  );
  const timer = setInterval(knock, KNOCK_EVERY_MS);
  const close = () => {
    clearInterval(timer);
    broker.close();
  };
  return { broker, close };
}
