// The two codes of a pairing: the host's invitation, which is a link, and the guest's reply.

import { checksum, fromLinkText, Reader, toLinkText, Writer } from "./bytes.js";
import { readEndpoint, writeEndpoint } from "./endpoint.js";

/** @import { Endpoint } from "./endpoint.js" */

/** @typedef {{ topic: string, key: string }} RoomAddress Where a room is on the relay, and its host's key. */

/** @typedef {{ game: string, host: string, room: RoomAddress }} RoomInvitation One for all guests. */

/**
 * @typedef {object} Invitation
 * @property {string} game
 * @property {string} seat Empty for an onlooker.
 * @property {string} host The host's name, which may be empty.
 * @property {boolean} isReturn Whether the seat has lost the device that it was played on.
 * @property {Endpoint} endpoint
 */

/** @typedef {{ invitation: number, endpoint: Endpoint }} Reply `invitation` is an `invitationId`. */

/** @typedef {"foreign" | "damaged" | "release" | "invitation" | "used"} CodeFault */

export const LONGEST_INVITATION = 300;
const INVITATION = "#join=";
const REPLY = "ludotheque-reply:";
/** Stands where another invitation says whether it is a return. */
const IS_ROOM = 2;
const LONGEST_PASTE = 5000;

/** A code that cannot be used, and why. */
export class CodeError extends Error {
  /** @param {CodeFault} fault */
  constructor(fault) {
    super(fault);
    this.fault = fault;
  }
}

/** Each invitation has a certificate of its own. @param {Endpoint} endpoint The host's. */
export const invitationId = (endpoint) => checksum(endpoint.fingerprint);

/** @param {string} release */
const releaseId = (release) => checksum(new TextEncoder().encode(release));

/**
 * Every release keeps this wrapping, so that it can tell another release's code from a damaged one.
 * @param {string} release @param {(writer: Writer) => void} write
 */
function wrap(release, write) {
  const content = new Writer();
  content.number(releaseId(release), 4);
  write(content);
  const code = new Writer();
  code.number(content.bytes.length, 2);
  code.raw(content.bytes);
  code.number(checksum(content.bytes), 4);
  // The text then ends in "A". Messengers leave a last "-" or "_" out of a link.
  code.number(0);
  return toLinkText(code.bytes);
}

/** The letters after `mark`, through line breaks and quoting. @param {string} text @param {string} mark */
function find(text, mark) {
  const plain = text.slice(0, LONGEST_PASTE).replace(/[\s>\u00ad\u200b-\u200f]/g, "");
  return new RegExp(`${mark}([\\w-]*)`, "i").exec(plain)?.[1];
}

/**
 * @template T
 * @param {string | undefined} letters @param {string} release @param {(reader: Reader) => T} read
 */
function unwrap(letters, release, read) {
  if (letters === undefined) throw new CodeError("foreign");
  try {
    const code = new Reader(fromLinkText(letters));
    const content = new Reader(code.raw(code.number(2)));
    if (code.number(4) !== checksum(content.bytes)) throw new CodeError("damaged");
    if (content.number(4) !== releaseId(release)) throw new CodeError("release");
    return read(content);
  } catch (error) {
    throw error instanceof RangeError ? new CodeError("damaged") : error;
  }
}

/**
 * On a site with a long address, spare candidates and then the host's name make room.
 * @param {string} page The page's address. @param {string} release @param {Invitation} invitation
 * @returns {string}
 */
export function formatInvitation(page, release, invitation) {
  const { game, seat, host, isReturn, endpoint } = invitation;
  const code = wrap(release, (writer) => {
    for (const text of [game, seat, host]) writer.text(text);
    writer.number(Number(isReturn));
    writeEndpoint(writer, endpoint);
  });
  const link = page + INVITATION + code;
  const { length } = endpoint.candidates;
  if (link.length <= LONGEST_INVITATION || (!host && !length)) return link;
  const isNeeded = length === 1 || endpoint.candidates.at(-1)?.type === "relay";
  const shorter =
    host && (isNeeded || !length)
      ? { host: [...host].slice(0, -1).join("") }
      : { endpoint: { ...endpoint, candidates: endpoint.candidates.slice(0, -1) } };
  return formatInvitation(page, release, { ...invitation, ...shorter });
}

/** @param {string} page @param {string} release @param {RoomInvitation} invitation */
export const formatRoom = (page, release, { game, host, room }) =>
  page +
  INVITATION +
  wrap(release, (writer) => {
    for (const text of [game, "", host]) writer.text(text);
    writer.number(IS_ROOM);
    writer.raw([...fromLinkText(room.topic), ...fromLinkText(room.key)]);
  });

/** @param {string} text @param {string} release @returns {Invitation | RoomInvitation} Throws a CodeError. */
export const parseInvitation = (text, release) =>
  unwrap(find(text, INVITATION), release, (reader) => {
    const [game, seat, host, kind] = [reader.text(), reader.text(), reader.text(), reader.number()];
    if (kind !== IS_ROOM) {
      return { game, seat, host, isReturn: kind > 0, endpoint: readEndpoint(reader) };
    }
    const [topic, key] = [toLinkText(reader.raw(12)), toLinkText(reader.raw(65))];
    return { game, host, room: { topic, key } };
  });

/** @param {string} release @param {Reply} reply */
export const formatReply = (release, { invitation, endpoint }) =>
  REPLY +
  wrap(release, (writer) => {
    writer.number(invitation, 4);
    writeEndpoint(writer, endpoint);
  });

/** @param {string} text @param {string} release @returns {Reply} Throws a CodeError. */
export function parseReply(text, release) {
  const letters = find(text, REPLY);
  if (letters === undefined && find(text, INVITATION)) throw new CodeError("invitation");
  return unwrap(letters, release, (reader) => ({
    invitation: reader.number(4),
    endpoint: readEndpoint(reader),
  }));
}
