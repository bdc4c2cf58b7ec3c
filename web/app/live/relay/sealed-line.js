// Frames between a host and one guest, over a carrier that anyone can read, write to and replay.
//
// A frame is a random nonce and then, under AES-GCM: the receiver's tag, the sender's tag, a
// counter and the content. Two tags name a channel. Each side opens one only for its own unused
// tag, and then draws another, so nothing that was recorded can open or enter a later channel.

import { toLinkText } from "../bytes.js";

/** @import { Agreement } from "./keys.js" */

const NONCE_BYTES = 12;
const TAG_BYTES = 12;
const HEADER_BYTES = 2 * TAG_BYTES + 4;
const NO_TAG = new Uint8Array(TAG_BYTES);
/** What sealing adds to a frame. */
export const SEAL_BYTES = NONCE_BYTES + HEADER_BYTES + 16;
export const LONGEST_BACKLOG = 500;
/** A new channel has a new allowance of frames, so it cannot be had at will. */
export const CHANNEL_EVERY_MS = 400;

/** @param {number} size */
const random = (size) => crypto.getRandomValues(new Uint8Array(size));

/** @param {Uint8Array} a @param {Uint8Array} b */
const isSame = (a, b) => toLinkText(a) === toLinkText(b);

/** What a `Link` runs on. It may lose frames, which the link notices. */
class Channel extends EventTarget {
  /** @type {RTCDataChannelState} */
  readyState = "open";
  /** @type {BinaryType} */
  binaryType = "arraybuffer";
  sent = 0;
  received = 0;

  /** @param {Uint8Array} own @param {Uint8Array} other @param {(content: any) => void} send */
  constructor(own, other, send) {
    super();
    this.own = own;
    this.other = other;
    this.send = send;
  }

  close() {
    if (this.readyState === "closed") return;
    this.readyState = "closed";
    this.dispatchEvent(new Event("close"));
  }
}

export class SealedLine {
  /** @type {Channel | null} */
  #channel = null;
  #unusedTag = random(TAG_BYTES);
  #openedAt = Number.NEGATIVE_INFINITY;
  #heardAt = 0;
  /** WebCrypto answers in any order, so each direction has a queue. */
  #incoming = Promise.resolve();
  #outgoing = Promise.resolve();
  #backlog = 0;
  #agreement;
  #publish;
  #onChannel;

  /**
   * @param {Promise<Agreement>} agreement @param {(frame: Uint8Array) => void} publish
   * @param {(channel: Channel, picture: number[]) => void} onChannel Told before the last one closes.
   */
  constructor(agreement, publish, onChannel) {
    this.#agreement = agreement;
    this.#publish = publish;
    this.#onChannel = onChannel;
    agreement.catch(() => {}); // With a key that is none, no frame opens.
  }

  /** For how many milliseconds the other side has not been heard. */
  get silence() {
    return this.#channel?.readyState === "open" ? performance.now() - this.#heardAt : Infinity;
  }

  /** Ask for a new channel. The present one lasts until that is open. */
  knock() {
    this.#seal(NO_TAG, this.#unusedTag, 0);
  }

  /** Whatever is not the other side's next word is dropped. @param {Uint8Array} frame */
  receive(frame) {
    if (frame.length < SEAL_BYTES || this.#backlog >= LONGEST_BACKLOG) return;
    this.#backlog++;
    const [iv, sealed] = [frame.subarray(0, NONCE_BYTES), frame.subarray(NONCE_BYTES)];
    const opened = this.#agreement.then(async ({ opening, picture }) => {
      const how = { name: "AES-GCM", iv: new Uint8Array(iv) };
      return { picture, plain: await crypto.subtle.decrypt(how, opening, new Uint8Array(sealed)) };
    });
    const checked = opened.catch(() => null);
    this.#incoming = this.#incoming.then(async () => {
      const genuine = await checked;
      this.#backlog--;
      if (genuine) this.#read(genuine.plain, genuine.picture);
    });
  }

  /** @param {ArrayBuffer} plain @param {number[]} picture */
  #read(plain, picture) {
    const [own, other] = [0, TAG_BYTES].map((at) => new Uint8Array(plain, at, TAG_BYTES));
    const counter = new DataView(plain).getUint32(2 * TAG_BYTES);
    if (isSame(own, NO_TAG)) return this.#seal(other, this.#unusedTag, 0);
    if (isSame(own, this.#unusedTag)) this.#open(other, picture);
    const channel = this.#channel;
    if (!channel || !isSame(own, channel.own) || !isSame(other, channel.other)) return;
    if (counter <= channel.received) return;
    channel.received = counter;
    this.#heardAt = performance.now();
    channel.dispatchEvent(new MessageEvent("message", { data: plain.slice(HEADER_BYTES) }));
  }

  /** @param {Uint8Array} other @param {number[]} picture */
  #open(other, picture) {
    if (performance.now() - this.#openedAt < CHANNEL_EVERY_MS) return;
    const [own, last] = [this.#unusedTag, this.#channel];
    /** @type {Channel} */
    const channel = new Channel(own, other, (content) =>
      this.#seal(other, own, ++channel.sent, content),
    );
    this.#channel = channel;
    this.#unusedTag = random(TAG_BYTES);
    this.#openedAt = this.#heardAt = performance.now();
    this.#onChannel(channel, picture);
    last?.close();
    channel.dispatchEvent(new Event("open"));
  }

  /** @param {Uint8Array} to @param {Uint8Array} from @param {number} counter @param {Uint8Array} content */
  #seal(to, from, counter, content = new Uint8Array()) {
    const [iv, plain] = [random(NONCE_BYTES), new Uint8Array(HEADER_BYTES + content.length)];
    plain.set([...to, ...from]);
    new DataView(plain.buffer).setUint32(2 * TAG_BYTES, counter);
    plain.set(content, HEADER_BYTES);
    const sealed = this.#agreement.then(({ sealing }) =>
      crypto.subtle.encrypt({ name: "AES-GCM", iv }, sealing, plain),
    );
    this.#outgoing = this.#outgoing.then(async () => {
      const frame = new Uint8Array(SEAL_BYTES + content.length);
      frame.set(iv);
      frame.set(new Uint8Array(await sealed), NONCE_BYTES);
      this.#publish(frame);
    });
  }
}
