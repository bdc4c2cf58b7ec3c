// Puts what a presenter says into one language. game/presenter/text.py describes it.

/** @import { FluentBundle, FluentVariable } from "@fluent/bundle" */
/** @import { Text } from "../../generated/protocol.js" */

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {FluentBundle} bundle @param {string} id A message, or "message.attribute". */
export function findPattern(bundle, id) {
  const [name = "", attribute] = id.split(".");
  const message = bundle.getMessage(name);
  return attribute ? message?.attributes[attribute] : message?.value;
}

/** @param {FluentBundle} bundle @param {string} id @param {Record<string, FluentVariable>} [values] */
export function formatMessage(bundle, id, values) {
  const found = findPattern(bundle, id);
  /** @type {Error[]} */
  const errors = found ? [] : [new Error("no such message")];
  const text = found ? bundle.formatPattern(found, values, errors) : id;
  if (errors.length) console.error(`Message ${id} in ${bundle.locales}: ${errors.join("; ")}`);
  return text;
}

/**
 * @param {FluentBundle} bundle @param {Text} whole
 * @param {(id: string) => string | undefined} [own] A text that stands in for a message.
 */
export function formatText(bundle, whole, own) {
  /** @type {(text: Text | undefined) => string[]} */
  const attributesOf = (text) => {
    if (typeof text !== "object") return [];
    if ("join" in text) return attributesOf(text.parts[0]);
    return Object.keys(bundle.getMessage(text.id)?.attributes ?? {});
  };

  /** @type {(text: Text, attribute?: string) => string} */
  const format = (text, attribute) => {
    if (typeof text !== "object") return String(text);
    if ("join" in text) {
      const parts = text.parts.map((part) => format(part, attribute));
      if (text.join === "sentences") return parts.map(capital).join(" ");
      if (text.join !== "and" && text.join !== "or") return parts.join(text.join);
      const type = text.join === "and" ? "conjunction" : "disjunction";
      return new Intl.ListFormat(bundle.locales, { type }).format(parts);
    }
    /** @type {Record<string, FluentVariable>} */
    const values = {};
    for (const [name, value] of Object.entries(text.args ?? {})) {
      values[name] = typeof value === "number" ? value : format(value);
      // Only when a sentence asks for it: an attribute may need arguments that were not given.
      for (const form of attributesOf(value)) {
        Object.defineProperty(values, `${name}-${form}`, { get: () => format(value, form) });
      }
    }
    const id = attribute ? `${text.id}.${attribute}` : text.id;
    return own?.(text.id) ?? formatMessage(bundle, id, values);
  };

  return format(whole);
}
