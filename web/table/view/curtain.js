import { html, nothing } from "lit-html";
import { icon } from "../../platform/ui/icons.js";
import { continueButton } from "./buttons.js";

/** Covers the table until the others have looked away. @param {import("../types.js").Display} display */
export function curtain(display) {
  const { mode, words, text, picture } = display;
  if (mode.name !== "curtain" || !words.curtain) return nothing;
  const { look_away, turned_away, pass_to, lift } = words.curtain;
  return html`
    <div class="curtain">
      <p class="look-away">
        ${turned_away.map((face) => html`<img src=${picture(face)} alt="" />`)}
        ${icon("eye-shut")}<span .textContent=${text(look_away)}></span>
      </p>
      <img src=${picture(words.heading.face)} alt="" />
      <h2 .textContent=${text(pass_to)}></h2>
      ${continueButton(display, html`${icon("eye")}<span .textContent=${text(lift)}></span>`)}
    </div>`;
}
