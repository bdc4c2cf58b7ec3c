// Repeats parts of a page, so that its HTML names no game and no language.

import { translate } from "./translate.js";

/**
 * Write the content of each `data-each-game` once for each game. An element with `data-move-into`
 * then goes to the end of the part of its parent that this selects, which may have come from a slot.
 * @param {Document} document @param {string[]} games
 * @param {(game: string, name: string) => string} readPart The HTML of a game's named slot.
 */
export function repeatForGames(document, games, readPart) {
  for (const holder of document.querySelectorAll("[data-each-game]")) {
    const pattern = holder.innerHTML;
    const copies = games.map((game) =>
      pattern
        .replace(/<slot name="([\w-]+)"><\/slot>/g, (_, name) => readPart(game, name))
        .replaceAll("{{game}}", game),
    );
    holder.innerHTML = copies.join("");
    for (const element of holder.querySelectorAll("[data-move-into]")) {
      element.parentElement
        ?.querySelector(element.getAttribute("data-move-into") ?? "")
        ?.append(element);
      element.removeAttribute("data-move-into");
    }
  }
}

/**
 * Write the children of each `data-each-language` once in each language, for good.
 * @param {Document} document
 * @param {Map<string, import("@fluent/bundle").FluentBundle>} messages By language.
 * @param {string} file
 */
export function repeatForLanguages(document, messages, file) {
  for (const holder of document.querySelectorAll("[data-each-language]")) {
    const pattern = holder.innerHTML;
    const copies = [...messages].flatMap(([language, bundle]) => {
      const copy = document.createElement("div");
      copy.innerHTML = pattern.replaceAll("{{each}}", language);
      translate(copy, bundle, file);
      // Otherwise they would be translated again, into the language of the page.
      for (const done of copy.querySelectorAll("[data-t]")) done.removeAttribute("data-t");
      for (const child of copy.children) child.setAttribute("lang", language);
      return [...copy.children];
    });
    holder.replaceChildren(...copies);
  }
}
