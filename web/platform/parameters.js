// The text of an address: read as people and their programs pass it on, and written plainly.

/** @typedef {Record<string, string>} Parameters */

// An "&" as HTML writes it, once or several times over. Unescaping all that HTML knows would also
// turn a "&section=" into "§ion=".
const AMPERSAND = /&(?:(?:amp|#0*38|#x0*26)(?:;|%3B))+/gi;
// What a sentence leaves at the end of a link. `query` ends on none of these.
const PUNCTUATION = /[.,;:!?)\]'*]+$/;
// The same with spaces and quotes, which a browser escapes. Those of a deck's title are its own.
const ESCAPED_PUNCTUATION = /(?:[.,;:!?)\]'*]|%(?:20|22|27|29|3E|5D|C2%A0|C2%BB|E2%80%9D))+$/i;
const ENDS_ON_TITLE = /(?:^|&)deck=[0-9a-f]{42}-[^&]*$/i;

/**
 * The query and fragment that were meant. `&#038;` turns the rest of a query into a fragment, so
 * both are mended together.
 * @param {string} tail An address from its "?" or "#".
 */
export function mend(tail) {
  const whole = tail.replace(AMPERSAND, "&").replace(/(?:#|%23)match(?:=|%3D)/i, "#match=");
  const [, search = "", fragment = ""] = /^\??([^#]*)(.*)$/s.exec(whole) ?? [];
  // A query that was escaped whole reads as one name with no value.
  const [[name, value] = ["", ""]] = new URLSearchParams(search);
  const plain = name.includes("=") && !value ? name.replace(AMPERSAND, "&") : search;
  const mended = plain.replace(ENDS_ON_TITLE.test(plain) ? PUNCTUATION : ESCAPED_PUNCTUATION, "");
  return (mended && `?${mended}`) + fragment;
}

/** @param {string} query @returns {Parameters} */
export function parseParameters(query) {
  const entries = [...new URLSearchParams(query.replace(AMPERSAND, "&"))];
  return Object.fromEntries(
    entries.map(([name, value]) => [name.trim().toLowerCase(), value.trim()]),
  );
}

/** Lists stay readable, and a last mark is escaped so that it is not taken for a sentence's. @param {Parameters} parameters */
export const query = (parameters) =>
  String(new URLSearchParams(parameters))
    .replace(/%2C(?!$)/g, ",")
    .replace(/\.$/, "%2E")
    .replace(/\*$/, "%2A");
