// Readers for the kinds of value that settings have. Each gives undefined for what it cannot use.

import { readIceServers } from "./servers.js";

/** One line of text. @param {unknown} value */
export function readText(value) {
  const [only, ...more] = [value].flat();
  if (more.length || !["string", "number"].includes(typeof only)) return undefined;
  const visible = String(only).replace(/[\u200b\ufeff]/g, "");
  return (
    visible
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      .normalize() || undefined
  );
}

/** A web address, with or without its "https://". @param {unknown} value */
export function readLink(value) {
  const text = readText(value)?.replace(/^<(.*)>$|^\[.*\]\((.*)\)$/, "$1$2") ?? "";
  const [, scheme, rest = ""] = /^(?:(https?)(?: ?: ?[/\\]*|\/\/)|\/\/)?(.*)$/i.exec(text) ?? [];
  // Without a scheme, only a host's name is a link: "index.html" and "anne@lac.example" are not.
  const [host = ""] = rest.split(/[/?#]/);
  const isHost = /^[^\s@:]+\.[^\s@:.]{2,}(:\d+)?$/.test(host) && !/\.(html?|php)$/i.test(host);
  if (/\s/.test(host) || /\s(https?:|www\.)/i.test(rest) || !(scheme || isHost)) return undefined;
  const link = `${scheme?.toLowerCase() ?? "https"}://${rest.replaceAll(" ", "%20")}`;
  try {
    return new URL(link) && link;
  } catch {
    return undefined;
  }
}

/** The name of a deck's file beside settings.json, with or without its ending. @param {unknown} value */
export function readDeckFile(value) {
  const name = /^(?:\.\/)?([a-z0-9][a-z0-9-]*)(?:\.deck(?:\.json)?)?$/.exec(readText(value) ?? "");
  return name ? `${name[1]}.deck.json` : undefined;
}

/** A server as WebRTC takes it, or as a line: its addresses, then any user and password. @param {unknown} value */
export function readServerLine(value) {
  if (typeof value !== "string") return readIceServers(value);
  const words = value.trim().split(/\s+/);
  const isAddress = (/** @type {string} */ word) => /^(stun|turn)s?:/i.test(word);
  const urls = words.filter(isAddress).flatMap((word) => word.split(",").filter(Boolean));
  const [username, ...password] = words.filter((word) => !isAddress(word));
  return readIceServers({ urls, username, credential: password.join(" ") });
}

/** @param {RTCIceServer} server */
export const showServer = ({ urls, username, credential }) =>
  [urls, username ?? [], credential ?? []].flat().join(" ");
