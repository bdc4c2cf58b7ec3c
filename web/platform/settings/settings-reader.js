// Reads settings as people type them. A mistake is noted, and the rest is used.

import { fold } from "../language/texts.js";

/** @import { Setting } from "./setting-list.js" */

/**
 * @typedef {object} Mistake
 * @property {"unknown" | "value" | "twice" | "cut"} code
 * @property {string} name
 * @property {string} value
 */

/** What parts the items of a list that is given as one text, by the kind of its field. @type {Record<string, RegExp>} */
const SEPARATORS = {
  switches: /[\n,;/|+&]| (?:and|et|und|e) /,
  lines: /\n/,
  decks: /[\n,;]/,
};

/** @param {Setting<unknown>} setting */
export const isList = ({ field }) => field in SEPARATORS;

/** @param {unknown} value */
const isBlank = (value) => value === null || (typeof value === "string" && !value.trim());

/** @param {unknown} value */
const quote = (value) => (typeof value === "string" ? value.trim() : JSON.stringify(value));

/**
 * @param {Setting<unknown>} setting @param {unknown} given
 * @returns {{ value: unknown, refused: string[] }} The value is undefined if nothing is usable.
 */
export function readSetting(setting, given) {
  const split = (/** @type {unknown} */ item) =>
    typeof item === "string" ? item.split(SEPARATORS[setting.field]) : [item];
  const items = (isList(setting) ? [given].flat().flatMap(split) : [given]).filter(
    (item) => !isBlank(item),
  );
  const values = items.map((item) => setting.read(item));
  const usable = [...new Set(values.filter((value) => value !== undefined).flat())];
  return {
    value: isList(setting) && usable.length ? usable : usable[0],
    refused: items.filter((_, index) => values[index] === undefined).map(quote),
  };
}

/** The pairs of a JSON object, or of a list of them, with any that repeat a name. @param {string} json */
function pairsOf(json) {
  let depth = 0;
  const numbered = json.replace(/[{}]|"((?:[^"\\]|\\.)*)"(\s*:)?/g, (token, name, colon, at) => {
    depth += Number(token === "{") - Number(token === "}");
    return colon && depth === 1 ? `"${at} ${name}":` : token;
  });
  const objects = [JSON.parse(numbered)].flat();
  if (objects.some((object) => object?.constructor !== Object)) throw new SyntaxError(json);
  return objects
    .flatMap((object) => Object.entries(object))
    .map(([name, value]) => ({ name: name.replace(/^\d+ /, ""), value }));
}

/** @param {Uint8Array} bytes @throws {TypeError} If they are in another encoding. */
export function readUtf8(bytes) {
  const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  // "l’é" in Mac Roman happens to be UTF-8 too, for "l" and an Armenian letter.
  if (/[a-z]\p{sc=Armenian}/iu.test(text)) throw new TypeError("not UTF-8");
  return text;
}

/** @param {Uint8Array} bytes @throws {SyntaxError} */
async function parse(bytes) {
  try {
    // An upload that fails often leaves an empty file.
    const json = readUtf8(bytes).trim();
    return { pairs: pairsOf(json || "{}"), isCut: !json };
  } catch {
    const { decode, repair } = await import("./settings-text.js");
    const { json, isCut } = repair(decode(bytes));
    return { pairs: pairsOf(json), isCut };
  }
}

/**
 * @param {Uint8Array} bytes @param {[string, Setting<unknown>][]} known
 * @throws {SyntaxError} If the file holds no settings at all.
 */
export async function readSettings(bytes, known) {
  const { pairs, isCut } = await parse(bytes);
  /** @type {Record<string, unknown>} */
  const values = {};
  /** @type {Mistake[]} */
  const mistakes = isCut ? [{ code: "cut", name: "", value: "" }] : [];
  // Of two spellings the documented one wins, and of two lines the last.
  const isExact = (/** @type {{ name: string }} */ pair) =>
    Number(known.some(([name]) => name === pair.name));
  for (const pair of pairs.sort((a, b) => isExact(a) - isExact(b))) {
    const word = fold(pair.name).replace(/[^a-z]/g, "");
    const [name, setting] =
      known.find(([name, { spellings }]) => [fold(name), ...spellings].includes(word)) ?? [];
    if (!name || !setting) {
      mistakes.push({ code: "unknown", name: pair.name, value: quote(pair.value) });
      continue;
    }
    const { value, refused } = readSetting(setting, pair.value);
    for (const item of refused) mistakes.push({ code: "value", name, value: item });
    if (value === undefined) continue;
    if (name in values && quote(values[name]) !== quote(value)) {
      mistakes.push({ code: "twice", name, value: quote(value) });
    }
    values[name] = value;
  }
  return { values, mistakes };
}
