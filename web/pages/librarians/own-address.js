// Takes a librarian who has just uploaded the games to this same page on her own host.

import { html, nothing, render } from "lit-html";
import { language, t } from "../../platform/language/texts.js";
import { readLink } from "../../platform/settings/setting-values.js";
import { typed } from "../../platform/ui/fields.js";

/** @param {HTMLElement} place @param {string} [address] */
export function showOwnAddress(place, address = "") {
  const folder = readLink(address)?.replace(/(\/index\.html)?\/*([?#].*)?$/, "");
  const page = `${folder}/${language()}/librarians.html#librarians-host`;
  const type = (/** @type {Event} */ event) => showOwnAddress(place, typed(event));
  render(
    html`
      <label class="field">${t("librarians-own-address")}
        <input inputmode="url" autocomplete="off" spellcheck="false" @input=${type} />
      </label>
      ${folder ? html`<p><a class="button primary" href=${page}>${t("librarians-own-address.open")}</a></p>` : nothing}`,
    place,
  );
}
