// Turns a settings file that is not clean JSON in UTF-8 into JSON. Loaded only for such a file.

import { jsonrepair } from "jsonrepair";
import { readUtf8 } from "./settings-reader.js";

// Where our languages have letters and marks beyond ASCII.
const LIKELY = [
  /(?<!\p{Lu}{2})(?:(?<=\p{L})[àâäçéèêëìîïòôöœùûüß]|[àâäçéèêîôöœü](?=\p{L}))/gu,
  /(?<!\p{Ll})[ÀÄÇÉÈÎÖÜ](?=\p{L})|(?<=\p{Lu}{2})[ÀÉÈ]/gu,
  /(?<!\p{L})[“„‘«]|[”»](?!\p{L})|’|(?<=\s)[à–—]/gu,
];

/** @param {string} text */
const likelihood = (text) => LIKELY.flatMap((pattern) => text.match(pattern) ?? []).length;

/** Editors write UTF-8, UTF-16, Windows-1252 or Mac Roman. @param {Uint8Array} bytes */
export function decode(bytes) {
  /** @param {string} encoding */
  const as = (encoding) => new TextDecoder(encoding).decode(bytes);
  const [first, second] = bytes;
  if (first === 0xfe || first === 0) return as("utf-16be").replaceAll("\0", "");
  if ((first === 0xff && second === 0xfe) || second === 0)
    return as("utf-16le").replaceAll("\0", "");
  try {
    return readUtf8(bytes);
  } catch {
    const [windows, mac] = [as("windows-1252"), as("macintosh")];
    return likelihood(mac) > likelihood(windows) ? mac : windows;
  }
}

/** What jsonrepair leaves alone, or would misread. @param {string} text */
function tidy(text) {
  const lines = text
    .replace(/[\ufeff\u200b]/g, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^\s*(#|```).*$/gm, "")
    .replace(/(?<=(?:^|[{[,:=])\s*)[«„]\s*([^\n]*?)\s*[»“”](?=\s*(?:[,:=;}\]]|$))/gm, '"$1"')
    .replace(/^(\s*\{?\s*["“']?[\p{L}_-]+["”']?\s*)=/gmu, "$1:")
    .replace(/;[ \t]*$|(?<=["”\]])\s*;(?=\s*["“])/gm, ",")
    // A bare value runs to the end of its line, commas and apostrophes included.
    .replace(
      /^(\s*["“']?[\p{L}_-]+["”']?[ \t\u00a0]*:[ \t\u00a0]*)(?!null|true|false)([\p{L}\d][^"“\n{}]*?),?[ \t]*$/gmu,
      (_, start, value) => `${start}${JSON.stringify(value)},`,
    )
    .trim();
  const start = lines.indexOf("{");
  const isBare = start < 0 || /^["“']?[\p{L}_-]+["”']?\s*:.*\S/u.test(lines.slice(0, start));
  if (isBare) return `{${lines.replace(/(?<=^[^{]*)\}$/, "")}\n}`;
  return lines.slice(start, lines.lastIndexOf("}") + 1 || undefined).replace(/\}\s*\{/g, "},{");
}

/**
 * @param {string} text
 * @returns {{ json: string, isCut: boolean }}
 * @throws {SyntaxError} Whose message is the line that nothing could be made of.
 */
export function repair(text) {
  const tidied = tidy(text);
  try {
    return { json: jsonrepair(`[${tidied}\n]`), isCut: !tidied.endsWith("}") };
  } catch (error) {
    const { position = 0 } = /** @type {{ position?: number }} */ (error);
    const line = tidied.slice(0, position).split("\n").length;
    throw new SyntaxError(tidied.split("\n")[line - 1]?.trim().slice(0, 80));
  }
}
