import { FluentBundle, FluentResource } from "@fluent/bundle";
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
function pattern(id) {
  const [name = "", attribute] = id.split(".");
  const message = bundle.getMessage(name);
  return attribute ? message?.attributes[attribute] : message?.value;
}

/** @param {string} id */
export const hasText = (id) => Boolean(pattern(id));

/** @param {string} id @param {Record<string, string | number | Date>} [values] */
export function t(id, values) {
  const found = pattern(id);
  /** @type {Error[]} */
  const errors = found ? [] : [new Error("no such message")];
  const text = found ? bundle.formatPattern(found, values, errors) : id;
  if (errors.length) console.error(`Message ${id} in ${language()}: ${errors.join("; ")}`);
  return text;
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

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
