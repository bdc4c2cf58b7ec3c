import { html } from "lit-html";
import { isKiosk } from "../address.js";
import { language } from "../language/texts.js";
import { entries, isStored } from "../storage/shelf.js";

/** From the games to a page of prose. @param {string} page @param {string} label */
export function pageLink(page, label, style = "") {
  // A match that the browser would not store lasts only as long as this page.
  const mustStay = !isKiosk && entries().some((entry) => !isStored(entry));
  return html`<a class=${style} href="${language()}/${page}.html" target=${mustStay ? "_blank" : "_self"}>${label}</a>`;
}
