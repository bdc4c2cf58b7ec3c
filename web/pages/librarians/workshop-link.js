// A link that gives every tablet the same deal. It is apart from the catalogue's, which has no seed.

import { html, render } from "lit-html";
import { t } from "../../platform/language/texts.js";
import { copyField } from "../../platform/ui/copy.js";
import { qrCode } from "../../platform/ui/qr.js";

const newDeal = () => String(1000 + Math.floor(Math.random() * 9000));
let seed = "";

/** @param {import("./link-choice.js").Choice} choice @param {HTMLElement} place */
export function showWorkshopLink({ box, link }, place) {
  function draw(deal = seed || newDeal()) {
    seed = deal;
    const address = box && link({ seed, edition: String(box.edition) }, true);
    if (!address) return render(html`<p>${t("librarians-workshop.choose")}</p>`, place);
    return render(
      html`
        <p role="status">${t("librarians-workshop.about", { deal })}</p>
        ${copyField(t("librarians-workshop.link"), address)}
        <div class="label">${qrCode(address, t("librarians-workshop.link"))}</div>
        <div><button @click=${() => draw(newDeal())}>${t("librarians-workshop.another")}</button></div>`,
      place,
    );
  }
  draw();
}
