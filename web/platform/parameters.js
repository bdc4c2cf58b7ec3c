// The text of an address: read as people and their programs pass it on, and written plainly.

/** @typedef {Record<string, string>} Parameters */

// An "&" as HTML, a blog or JSON writes it, once or several times over.
const AMPERSAND = /(?:&|\\u0026)(?:(?:amp|(?:#|%23)(?:0*38|x0*26))(?:;|%3B))*/gi;
// What a sentence leaves at the end of a link.
const PUNCTUATION = /(?:[.,;:!?)\]>"'*]|%(?:20|22|27|29|3E|5D|C2%A0|C2%BB|E2%80%9D))+$/i;

/**
 * The query and fragment that were meant. `&#038;` turns the rest of a query into a fragment, so
 * both are mended together.
 * @param {string} tail An address from its "?" or "#".
 */
export function mend(tail) {
  const whole = tail.replace(AMPERSAND, "&").replace(/(?:#|%23)match(?:=|%3D)/i, "#match=");
  const [, search = "", fragment = ""] = /^\??([^#]*)(.*)$/s.exec(whole) ?? [];
  const isEscapedWhole = !search.includes("=") && /%3D/i.test(search);
  const plain = isEscapedWhole ? search.replace(/%3D/gi, "=").replace(/%26/g, "&") : search;
  const mended = plain
    .replace(AMPERSAND, "&")
    .replace(/%0[AD](?:%3E|%20)*|%E2%80%8B|%C2%AD/gi, "")
    .replace(/[?;](?=\w+=)/g, "&")
    .replace(PUNCTUATION, "");
  return (mended && `?${mended}`) + fragment;
}

/** @param {string} query @returns {Parameters} */
export function parseParameters(query) {
  const entries = [...new URLSearchParams(query.replace(AMPERSAND, "&"))];
  return Object.fromEntries(
    entries.map(([name, value]) => [name.trim().toLowerCase(), value.trim()]),
  );
}

/** @param {Parameters} parameters */
export const query = (parameters) => String(new URLSearchParams(parameters)).replace(/%2C/g, ",");
