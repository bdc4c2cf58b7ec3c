// Each side's half of a WebRTC connection, made from the other's endpoint alone.

import { formatCandidates, formatDescription, parseDescription } from "./endpoint.js";
import { FROM_GUEST, FROM_HOST, LAST_WORDS_MS, Link } from "./link.js";

/** @import { Endpoint } from "./endpoint.js" */
/** @import { Limits } from "./link.js" */

/** A server that does not answer must not hold the code back for longer. */
const GATHERING_MS = 4000;
/** Firefox gives up for good after five seconds with nothing left to try. */
const KNOCK_EVERY = 4000;
const MOST_KNOCKS = (15 * 60_000) / KNOCK_EVERY;

class NoAddress extends Error {}

/** Why no code could be made. A policy or an extension can switch WebRTC off. @param {unknown} error */
export const troubleOf = (error) => (error instanceof NoAddress ? "no-address" : "unsupported");

/** The build's stamp on this page, which changes with any script or rule. */
export const release = () =>
  document.querySelector("meta[name=revision]")?.getAttribute("content") ?? "";

/** @param {RTCIceServer[]} iceServers @param {Limits} limits */
function open(iceServers, limits) {
  const connection = new RTCPeerConnection({ iceServers, bundlePolicy: "max-bundle" });
  const channel = connection.createDataChannel("play", { negotiated: true, id: 0 });
  const link = new Link(channel, limits);
  // A page that goes away says so, or the other side would take it for a short break.
  const hangUp = () => connection.close();
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("pagehide", hangUp, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && link.close(), { signal });
  link.closed.then(() => {
    listening.abort();
    setTimeout(hangUp, LAST_WORDS_MS);
  });
  return { connection, link };
}

/** @param {RTCPeerConnection} connection @returns {Promise<Endpoint>} */
async function gather(connection) {
  await new Promise((done, fail) => {
    connection.onicegatheringstatechange = () => {
      if (connection.iceGatheringState === "complete") done(null);
    };
    connection.setLocalDescription().then(() => setTimeout(done, GATHERING_MS), fail);
  });
  const endpoint = parseDescription(connection.localDescription?.sdp ?? "");
  if (!endpoint.candidates.length) throw new NoAddress();
  return endpoint;
}

/**
 * Try the other device's addresses, and again for as long as it is not heard. Left alone, a browser
 * stops trying after some fifteen seconds, both before the link opens and during a break.
 * @param {RTCPeerConnection} connection @param {Link} link @param {Endpoint} other
 */
function keepKnocking(connection, link, other) {
  let [round, unanswered] = [0, 0];
  const knock = () => {
    if (link.state === "closed") return;
    setTimeout(knock, KNOCK_EVERY);
    unanswered = link.state === "open" ? 0 : unanswered + 1;
    if (unanswered > MOST_KNOCKS) return link.close();
    for (const candidate of unanswered ? formatCandidates(other, round++) : []) {
      // One that this browser cannot use leaves the others.
      connection.addIceCandidate(candidate).catch(() => {});
    }
  };
  knock();
}

/** The host's half. @param {RTCIceServer[]} iceServers */
export function invite(iceServers) {
  const { connection, link } = open(iceServers, FROM_GUEST);
  /** @param {Endpoint} guest */
  const accept = async (guest) => {
    const sdp = formatDescription(guest, "passive");
    await connection.setRemoteDescription({ type: "answer", sdp });
    keepKnocking(connection, link, guest);
  };
  return { link, endpoint: gather(connection), accept };
}

/**
 * The guest's half. It leaves the encrypted handshake, which would time out, for the host to start.
 * So its reply stays good for as long as it knocks.
 * @param {RTCIceServer[]} iceServers @param {Endpoint} host
 */
export function answer(iceServers, host) {
  const { connection, link } = open(iceServers, FROM_HOST);
  const sdp = formatDescription(host, "active");
  const endpoint = connection.setRemoteDescription({ type: "offer", sdp }).then(() => {
    keepKnocking(connection, link, host);
    return gather(connection);
  });
  return { link, endpoint };
}
