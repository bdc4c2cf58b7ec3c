// A QR code to print, for a shelf or for the lid of a real box.

import { html, nothing, render } from "lit-html";
import { t } from "../../platform/language/texts.js";
import { choiceField } from "../../platform/ui/fields.js";
import { qrCode } from "../../platform/ui/qr.js";

const PLACES = ["shelf", "box"];
let chosen = 0;

/**
 * @param {import("./link-choice.js").Choice} choice @param {() => string | undefined} library
 * @param {HTMLElement} place @param {HTMLElement} sheet What is printed.
 */
export function showLabel({ box, title, pages, link }, library, place, sheet) {
  function draw(index = chosen) {
    chosen = index;
    const isForBox = box?.hasRealBox && chosen > 0;
    const address = isForBox ? `${pages}${box.name}-box.html` : link();
    const label = () => html`
      <p>${library()}</p>
      <strong>${title}</strong>
      <p>${t(`librarians-scan-${isForBox ? "box" : "shelf"}`)}</p>
      ${qrCode(address, t("share-qr"))}
      <p class="small">${address}</p>`;
    const places = PLACES.map((name) => t(`librarians-code.${name}`));
    const labelled = html`
      ${box?.hasRealBox ? choiceField(t("librarians-code.for"), places, chosen, draw) : nothing}
      <div class="label">${label()}</div>
      <div><button @click=${() => print()}>${t("librarians-print")}</button></div>`;
    render(link() ? labelled : nothing, place);
    render(link() ? label() : nothing, sheet);
  }
  // The library may have been named since.
  window.onbeforeprint = () => draw();
  draw();
}
