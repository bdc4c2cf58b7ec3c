// Makes finished HTML from index.html and from the content pages.

import { createHash } from "node:crypto";
import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { transformSync } from "esbuild";
import { parseHTML } from "linkedom";
import { listContents } from "./contents.js";
import { iconSvg } from "./icons.js";
import { hash, WEB } from "./output.js";
import { inkedSvg } from "./pictures.js";
import { repeatForGames, repeatForLanguages } from "./repeat.js";
import { LANGUAGES, readMessages, translate } from "./translate.js";

/** @typedef {{file: string, root: string, document: Document}} Page */

const POLICY = [
  "default-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
];
// PyScript makes its worker from a blob, and its hooks from text, which needs 'unsafe-eval'.
const WORKER_POLICY = "worker-src 'self' blob:";

/** Every page, translated. @param {import("./output.js").Plan} plan @returns {Page[]} */
export function readPages({ source, version }) {
  const fragments = globSync(["pages/[!_]*.html", "games/*/rules.html"], { cwd: source }).sort();
  const games = globSync("*/box.html", { cwd: join(source, "games") })
    .map(dirname)
    .sort();
  const messages = new Map(LANGUAGES.map((lang) => [lang, readMessages(source, lang)]));
  return [...messages].flatMap(([lang, bundle]) => {
    /** @param {string} file @param {string} html @param {string} page @param {string} root */
    const make = (file, html, page, root) => {
      /** @param {string} text */
      const fill = (text) =>
        Object.entries({ root, lang, page, version }).reduce(
          (filled, [name, value]) => filled.replaceAll(`{{${name}}}`, value),
          text,
        );
      const { document } = parseHTML(fill(html));
      document.documentElement.setAttribute("lang", lang);
      repeatForGames(document, games, (game, part) =>
        fill(readHtml(join(source, "games", game, `${part}.html`))),
      );
      repeatForLanguages(document, messages, file);
      translate(document, bundle, file);
      return { file, root, document };
    };
    const pages = fragments.map((fragment) => {
      const name = basename(dirname(fragment) === "pages" ? fragment : dirname(fragment), ".html");
      const layout = readHtml(join(source, "pages/_layout.html"));
      const html = layout.replace("<slot></slot>", () => readHtml(join(source, fragment)));
      const page = make(`${lang}/${name}.html`, html, name, "../");
      addTitle(page);
      listContents(page.document);
      return page;
    });
    if (lang !== "en") return pages;
    return [make("index.html", readHtml(join(source, "index.html")), "index", ""), ...pages];
  });
}

/** The elements that name a script or style sheet to bundle. @param {Document} document */
export function entryElements(document) {
  return [...document.querySelectorAll("[data-entry]")].map((element) => ({
    element,
    source: decodeURIComponent(element.getAttribute("data-entry") ?? ""),
    classic: element.localName === "script" && element.getAttribute("type") !== "module",
  }));
}

/**
 * @param {Page} page
 * @param {Map<string, import("./bundle.js").Entry>} entries
 * @param {import("./app.js").AppLink[]} appLinks
 * @param {import("./licences.js").Licence[]} licences
 */
export function render({ file, root, document }, entries, appLinks, licences) {
  /** @param {string} tag @param {Record<string, string>} [attributes] @param {string} [text] */
  const create = (tag, attributes = {}, text = "") => {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    if (text) element.textContent = text;
    return element;
  };
  const { head } = document;

  for (const { element, source } of entryElements(document)) {
    const entry = entries.get(source);
    if (!entry) throw new Error(`${file}: nothing was built from ${source}`);
    element.removeAttribute("data-entry");
    element.setAttribute(element.localName === "link" ? "href" : "src", root + entry.file);
    if (entry.styles) head.append(create("link", { rel: "stylesheet", href: root + entry.styles }));
    for (const chunk of entry.imports) {
      head.append(create("link", { rel: "modulepreload", href: root + chunk }));
    }
  }
  for (const { file, ...attributes } of appLinks) {
    head.append(create("link", { ...attributes, href: root + file }));
  }
  for (const holder of document.querySelectorAll("[data-icon]")) {
    const name = holder.getAttribute("data-icon") ?? "";
    // Focus's cards look as they do on its table, at the size of the other set's pictures.
    const svg = name.startsWith("noto:") ? inkedSvg(name, 32) : iconSvg(name);
    holder.innerHTML = svg.replace("<svg ", '<svg aria-hidden="true" ');
  }
  for (const holder of document.querySelectorAll("[data-licences]")) {
    for (const { name, version, text } of licences) {
      const details = create("details");
      details.append(create("summary", {}, `${name} ${version}`.trim()));
      details.append(create("pre", { lang: "en" }, text));
      holder.append(details);
    }
  }

  const inline = [...document.querySelectorAll("script[data-inline]")].map(writeInline);
  const scripts = [`script-src 'self' 'unsafe-eval' ${inline.join(" ")}`.trim(), WORKER_POLICY];
  const content = [...POLICY, ...(file === "index.html" ? scripts : [])].join("; ");
  head.querySelector("meta[charset]")?.remove();
  head.prepend(create("meta", { "http-equiv": "Content-Security-Policy", content }));
  head.prepend(create("meta", { charset: "utf-8" }));
  // Tells the service worker which release a page is from, even on a host that adds to pages.
  head.append(create("meta", { name: "revision", content: hash(document.toString()) }));
  // A checkout on Windows may have other line ends, and checksums are of files with ours.
  return document.toString().replaceAll("\r\n", "\n");
}

/** Put a script into the page itself. @param {Element} script @returns What lets it past the policy. */
function writeInline(script) {
  const source = readFileSync(join(WEB, script.getAttribute("data-inline") ?? ""), "utf8");
  const code = transformSync(source, { minify: true, target: "es2015" }).code.trim();
  script.textContent = code;
  script.removeAttribute("data-inline");
  return `'sha256-${createHash("sha256").update(code).digest("base64")}'`;
}

/**
 * A file's HTML with the files that it includes, its entries marked while their folder is known.
 * @param {string} path @returns {string}
 */
function readHtml(path) {
  return readFileSync(path, "utf8")
    .replace(
      /(<(?:script|link)\b[^>]*?\s)(?:src|href)="(\.\.?\/[^"]+\.(?:js|css))"/g,
      (_, start, entry) => `${start}data-entry="${encodeURIComponent(resolve(path, "..", entry))}"`,
    )
    .replace(/<slot src="([^"]+)"><\/slot>/g, (_, file) => readHtml(resolve(path, "..", file)));
}

/** @param {Page} page */
function addTitle({ file, document }) {
  const heading = document.querySelector("h1")?.textContent?.trim().replace(/\s+/g, " ");
  if (!heading) throw new Error(`${file} has no h1 to take its title from`);
  const title = document.querySelector("head > title") ?? document.createElement("title");
  title.textContent = `${heading} · Ludothèque`;
  document.head.append(title);
}
