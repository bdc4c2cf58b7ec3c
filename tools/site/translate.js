// Writes a page's messages into its HTML, so that it reads without JavaScript.

import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { LANGUAGES as NAMED } from "../../web/platform/language/languages.js";

export const LANGUAGES = Object.keys(NAMED);
const ATTRIBUTES = ["aria-label", "title", "alt", "placeholder", "content"];

/** @param {string} source The web folder. @param {string} language */
export function readMessages(source, language) {
  const messages = new FluentBundle(language, { useIsolating: false });
  const patterns = `**/texts/${language}/*.ftl`;
  for (const file of globSync(patterns, { cwd: source }).sort()) {
    const text = readFileSync(join(source, file), "utf8");
    const [error] = messages.addResource(new FluentResource(text));
    if (error) throw new Error(`${file}: ${error.message}`);
  }
  return messages;
}

/** @param {ParentNode} part @param {FluentBundle} messages @param {string} file */
export function translate(part, messages, file) {
  const problems = new Set();
  for (const element of part.querySelectorAll("[data-t]")) {
    const id = element.getAttribute("data-t") ?? "";
    const message = messages.getMessage(id);
    if (!message) {
      problems.add(`${file}: no message "${id}" in ${messages.locales}`);
      continue;
    }
    const values = JSON.parse(element.getAttribute("data-t-args") ?? "{}");
    /** @type {Error[]} */
    const errors = [];
    if (message.value) element.textContent = messages.formatPattern(message.value, values, errors);
    for (const name of ATTRIBUTES) {
      const pattern = message.attributes[name];
      if (pattern) element.setAttribute(name, messages.formatPattern(pattern, values, errors));
    }
    for (const error of errors) problems.add(`${file}: message "${id}": ${error.message}`);
  }
  if (problems.size) throw new Error([...problems].join("\n"));
}
