// Packs small values into bytes, and bytes into text that survives links and messengers.

/** Builds a run of bytes. */
export class Writer {
  /** @type {number[]} */
  bytes = [];

  /** @param {Iterable<number>} bytes */
  raw(bytes) {
    this.bytes.push(...bytes);
  }

  /** @param {number} value @param {number} size In bytes, up to 4. */
  number(value, size = 1) {
    for (let place = size - 1; place >= 0; place--) this.bytes.push((value >>> (8 * place)) & 255);
  }

  /** @param {string} text At most 255 bytes long. */
  text(text) {
    const bytes = new TextEncoder().encode(text);
    this.number(bytes.length);
    this.raw(bytes);
  }

  /** Text made of base64's own letters, at six bits a letter. @param {string} letters */
  letters(letters) {
    this.number(letters.length);
    this.raw(fromBase64(letters.padEnd(4 * Math.ceil(letters.length / 4), "A")));
  }
}

/** Reads what a Writer wrote. Reading past the end throws a RangeError. */
export class Reader {
  position = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** @param {number} size */
  raw(size) {
    if (this.position + size > this.bytes.length) throw new RangeError("cut short");
    this.position += size;
    return this.bytes.slice(this.position - size, this.position);
  }

  number(size = 1) {
    return this.raw(size).reduce((value, byte) => value * 256 + byte, 0);
  }

  text() {
    return new TextDecoder().decode(this.raw(this.number()));
  }

  letters() {
    const count = this.number();
    return toBase64(this.raw(3 * Math.ceil(count / 4))).slice(0, count);
  }
}

/** @param {Iterable<number>} bytes */
const toBase64 = (bytes) => btoa(String.fromCharCode(...bytes));

/** @param {string} text */
const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** @param {Iterable<number>} bytes */
export const toLinkText = (bytes) =>
  toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

/** @param {string} text Letters, digits, "-" and "_". A last letter that makes no byte is dropped. */
export const fromLinkText = (text) =>
  fromBase64(
    (text.length % 4 === 1 ? text.slice(0, -1) : text).replaceAll("-", "+").replaceAll("_", "/"),
  );

/** @param {Iterable<number>} bytes */
export const toHex = (bytes) => [...bytes].map((byte) => byte.toString(16).padStart(2, "0"));

/** @param {string} text Whatever is not a hexadecimal digit is skipped. */
export const fromHex = (text) =>
  (text.replace(/[^\da-f]/gi, "").match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));

/** FNV-1a, 32 bits. It notices accidents, not forgeries. @param {Iterable<number>} bytes */
export function checksum(bytes) {
  let hash = 0x811c9dc5;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}
