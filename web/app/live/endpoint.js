// The few facts of a WebRTC session description that the other device cannot guess.

import { fromHex, toHex } from "./bytes.js";

/** @import { Reader, Writer } from "./bytes.js" */

/**
 * One place where a device may be reached over UDP.
 * @typedef {object} Candidate
 * @property {(typeof TYPES)[number]} type
 * @property {number[]} address 4 bytes for IPv4; 16 for IPv6, or for the UUID of an mDNS name.
 * @property {boolean} isName
 * @property {number} port
 */

/**
 * @typedef {object} Endpoint
 * @property {number[]} fingerprint The SHA-256 of the device's certificate.
 * @property {string} user
 * @property {string} password
 * @property {Candidate[]} candidates The most useful first.
 */

const TYPES = /** @type {const} */ (["host", "srflx", "relay"]);
const TYPE_PREFERENCES = { host: 126, srflx: 100, relay: 0 };
const MOST_CANDIDATES = 8;
const [IS_LONG, IS_NAME] = [4, 8];

/** @param {string} text @returns {number[] | undefined} */
function parseAddress(text) {
  if (/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\.local$/i.test(text))
    return fromHex(text.slice(0, 36));
  if (/^\d+(\.\d+){3}$/.test(text)) return text.split(".").map(Number);
  if (!/^[\da-f]*(:[\da-f]*)+$/i.test(text)) return undefined;
  const [head = [], tail = []] = text.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail];
  return fromHex(groups.map((group) => group.padStart(4, "0")).join(""));
}

/** @param {Candidate} candidate */
function formatAddress({ address, isName }) {
  if (address.length === 4) return address.join(".");
  const digits = toHex(address).join("");
  if (isName) return digits.replace(/^(.{8})(.{4})(.{4})(.{4})(.*)/, "$1-$2-$3-$4-$5.local");
  return digits.replace(/(.{4})(?!$)/g, "$1:");
}

/** One of each sort comes before a second of any, as the last may not fit. @param {Candidate[]} candidates */
function mostUsefulFirst(candidates) {
  /** @type {(candidate: Candidate) => number} */
  const sort = ({ type, address, isName }) =>
    TYPES.indexOf(type) + (address.length === 16 && !isName ? TYPES.length : 0);
  return candidates
    .map((candidate, index) => {
      const earlier = candidates.slice(0, index).filter((other) => sort(other) === sort(candidate));
      return { candidate, rank: earlier.length * 2 * TYPES.length + sort(candidate) };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ candidate }) => candidate);
}

/** @param {string} description This browser's own offer or answer. @returns {Endpoint} */
export function parseDescription(description) {
  /** @param {string} start */
  const line = (start) => new RegExp(`^a=${start}(\\S+)`, "im").exec(description)?.[1] ?? "";
  const lines = description.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ (\w+)/gim);
  const candidates = [...lines].flatMap(([, text = "", port, name]) => {
    const [type, address] = [TYPES.find((known) => known === name), parseAddress(text)];
    const isName = text.endsWith(".local");
    return type && address ? [{ type, address, isName, port: Number(port) }] : [];
  });
  return {
    fingerprint: fromHex(line("fingerprint:sha-256 ")),
    user: line("ice-ufrag:"),
    password: line("ice-pwd:"),
    candidates: mostUsefulFirst(candidates).slice(0, MOST_CANDIDATES),
  };
}

/**
 * A description of the other device, without its candidates.
 * @param {Endpoint} endpoint @param {"active" | "passive"} setup Whether it starts the handshake.
 */
export const formatDescription = ({ fingerprint, user, password }, setup) =>
  [
    "v=0",
    "o=- 1 1 IN IP4 0.0.0.0",
    "s=-",
    "t=0 0",
    "a=group:BUNDLE 0",
    "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
    "c=IN IP4 0.0.0.0",
    "a=mid:0",
    `a=ice-ufrag:${user}`,
    `a=ice-pwd:${password}`,
    "a=ice-options:trickle",
    `a=fingerprint:sha-256 ${toHex(fingerprint).join(":").toUpperCase()}`,
    `a=setup:${setup}`,
    "a=sctp-port:5000",
    "",
  ].join("\r\n");

/**
 * @param {Endpoint} endpoint
 * @param {number} round A browser tries a candidate again only if it looks new.
 * @returns {RTCIceCandidateInit[]}
 */
export const formatCandidates = ({ candidates }, round) =>
  candidates.map((candidate, index) => {
    const { type, port } = candidate;
    const foundation = round * MOST_CANDIDATES + index;
    const priority = TYPE_PREFERENCES[type] * 2 ** 24 + (65535 - index) * 256 + 255;
    const place = `${formatAddress(candidate)} ${port} typ ${type}`;
    const base = type === "host" ? "" : " raddr 0.0.0.0 rport 0";
    return { sdpMid: "0", candidate: `candidate:${foundation} 1 udp ${priority} ${place}${base}` };
  });

/** @param {Writer} writer @param {Endpoint} endpoint */
export function writeEndpoint(writer, { fingerprint, user, password, candidates }) {
  writer.raw(fingerprint);
  writer.letters(user);
  writer.letters(password);
  writer.number(candidates.length);
  for (const { type, address, isName, port } of candidates) {
    writer.number(
      TYPES.indexOf(type) | (address.length > 4 ? IS_LONG : 0) | (isName ? IS_NAME : 0),
    );
    writer.raw(address);
    writer.number(port, 2);
  }
}

/** @param {Reader} reader @returns {Candidate} */
function readCandidate(reader) {
  const flags = reader.number();
  const [type, isName] = [TYPES[flags & 3], Boolean(flags & IS_NAME)];
  const address = [...reader.raw(flags & (IS_LONG | IS_NAME) ? 16 : 4)];
  if (!type) throw new RangeError("unknown type of candidate");
  return { type, address, isName, port: reader.number(2) };
}

/** Throws a RangeError for what no browser would have written. @param {Reader} reader @returns {Endpoint} */
export function readEndpoint(reader) {
  const [fingerprint, user, password] = [[...reader.raw(32)], reader.letters(), reader.letters()];
  const count = reader.number();
  // The least lengths are those of RFC 8839.
  if (user.length < 4 || password.length < 22 || count > MOST_CANDIDATES) {
    throw new RangeError("impossible endpoint");
  }
  const candidates = Array.from({ length: count }, () => readCandidate(reader));
  return { fingerprint, user, password, candidates };
}
