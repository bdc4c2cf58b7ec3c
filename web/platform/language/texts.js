import { FluentBundle, FluentResource } from "@fluent/bundle";
import { findPattern, formatMessage, formatText } from "./format.js";
import { LANGUAGES } from "./languages.js";

/** @import { TextLoader } from "../types.js" */

/** @type {Set<TextLoader>} */
const loaders = new Set();
/** @type {Set<() => void>} */
const listeners = new Set();
/** @type {Set<TextLoader>} */
let loaded = new Set();
let wanted = "en";
let bundle = new FluentBundle(wanted);

export const language = () => bundle.locales[0] ?? wanted;

/** For dates: the browser's own variety of the page's language, such as "en-GB". */
export const locale = () =>
  navigator.languages.find((tag) => tag.startsWith(`${language()}-`) && /^\w\w-\w\w$/.test(tag)) ??
  language();

/** Small letters without accents, to compare what people type. @param {unknown} text */
export const fold = (text) => String(text).normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Our language for "FR", "fr-CA", "fre" or "Français", if we have it. @param {unknown} tag */
export function matchLanguage(tag) {
  const [word = ""] = fold(tag ?? "")
    .trim()
    .split(/[-_]| *\(|\.$/);
  const codes = Object.keys(LANGUAGES);
  if (word.length < 3) return codes.find((code) => code === word);
  if (/^[a-z]{3}$/.test(word)) return codes.find((code) => code === new Intl.Locale(word).language);
  const namers = codes.map((code) => new Intl.DisplayNames(code, { type: "language" }));
  return codes.find((code) => namers.some((namer) => fold(namer.of(code)) === word));
}

/** @param {string} code */
export async function setLanguage(code) {
  wanted = code;
  const count = loaders.size;
  const files = await Promise.all([...loaders].flatMap((load) => load(code)));
  if (wanted !== code || loaders.size !== count) return setLanguage(wanted);
  if (code === language() && loaded.size === count) return;
  loaded = new Set(loaders);
  bundle = new FluentBundle(code, { useIsolating: false });
  for (const file of files) bundle.addResource(new FluentResource(file.default));
  document.documentElement.lang = code;
  for (const listener of listeners) listener();
}

/** Name texts for the next `setLanguage` to load. @param {TextLoader[]} more */
export function wantTexts(...more) {
  for (const loader of more) loaders.add(loader);
}

/** @param {TextLoader} loader */
export async function loadTexts(loader) {
  if (loaded.has(loader)) return;
  wantTexts(loader);
  await setLanguage(wanted);
}

/** @param {() => void} listener @returns {() => void} Stops listening. */
export function onLanguage(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** @param {string} id A message, or one of its attributes as "message.attribute". */
export const hasText = (id) => Boolean(findPattern(bundle, id));

/** @param {string} id @param {Record<string, string | number | Date>} [values] */
export const t = (id, values) => formatMessage(bundle, id, values);

/**
 * What a presenter says.
 * @param {import("../../generated/protocol.js").Text} text @param {Parameters<typeof formatText>[2]} [own]
 */
export const say = (text, own) => formatText(bundle, text, own);

/** "a, b and c". @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(language()).format(items);

/** Put prerendered HTML into the current language. @param {ParentNode} root */
export function translate(root) {
  for (const element of root.querySelectorAll("[data-t]")) {
    const id = element.getAttribute("data-t") ?? "";
    if (hasText(id)) element.textContent = t(id);
    for (const name of Object.keys(bundle.getMessage(id)?.attributes ?? {})) {
      element.setAttribute(name, t(`${id}.${name}`));
    }
  }
}
