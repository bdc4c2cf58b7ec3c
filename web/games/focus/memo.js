import { html } from "lit-html";
import { t } from "../../platform/language/texts.js";
import { svgUrl } from "../../table/canvas/pictures.js";
import { goalList } from "./casebook/stars.js";
import OWN from "./memo.icons.json";
import PROPS from "./props.icons.json";

/** @import { FocusDisplay } from "./types.js" */

// Apart from the props, all of which the painter decodes before each deal.
const PICTURES = { ...PROPS, ...OWN };

/** @param {string} name @param {string} text */
const line = (name, text) =>
  html`<li><img src=${svgUrl(PICTURES[name] ?? "")} alt="" />${text}</li>`;

/** The rules in three lines, where the screen has room beside the desk. @param {FocusDisplay} display */
const rulesMemo = ({ view: { options } }) => html`
  <section class="memo">
    <h2>${t("focus-memo")}</h2>
    <ul>
      ${line("finger", t("focus-memo-clue"))} ${line("glass", t("focus-memo-danger"))}
      ${line(options.mode === "sherlock" ? "hand" : "trophy", t(options.mode === "sherlock" ? "focus-memo-sherlock" : "focus-memo-base"))}
    </ul>
  </section>`;

/** In the casebook, the case's story and stars take the rules' place. @param {FocusDisplay} display */
export function memo(display) {
  const { stars, options, outcome } = display.view;
  if (!stars) return rulesMemo(display);
  return html`
    <section class="memo">
      <h2>${t(`focus-case-${options.casebook}`)}</h2>
      ${outcome ? "" : html`<p>${t(`focus-story-${options.casebook}`)}</p>`}
      ${goalList(stars, Boolean(outcome))}
    </section>`;
}
