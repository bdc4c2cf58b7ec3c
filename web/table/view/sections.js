import { html, nothing } from "lit-html";
import { ifDefined } from "lit-html/directives/if-defined.js";

/** @import { Figure, Section, Text } from "../../generated/protocol.js" */
/** @import { Markup } from "../../platform/types.js" */
/** @import { Display } from "../types.js" */

/** @param {Display} display @param {Figure[]} [all] */
export const figures = ({ text, picture }, all) =>
  all?.map(
    ({ picture: name, name: meaning, size, tick, look }) => html`
      <span class="figure ${look}" .style=${size ? `--size:${size}` : ""}>
        <img src=${picture(name)} alt=${text(meaning)} />
        ${tick ? html`<b role="img" aria-label=${text(tick)}>✓</b>` : nothing}
      </span>`,
  );

/** With an empty corner, the first cell of each row names it. @param {Display} display @param {Text[][]} rows @param {string} title */
function table({ text }, [heads = [], ...rows], title) {
  /** @param {Text} cell @param {number} index */
  const cellOf = (cell, index) =>
    index || heads[0] ? html`<td>${text(cell)}</td>` : html`<th scope="row">${text(cell)}</th>`;
  return html`
    <table aria-label=${title || nothing}>
      <tr>${heads.map((head) => (head ? html`<th scope="col">${text(head)}</th>` : html`<td></td>`))}</tr>
      ${rows.map((row) => html`<tr>${row.map(cellOf)}</tr>`)}
    </table>`;
}

/**
 * @param {Display} display @param {Section} part @param {boolean} [isInner] Under another's title.
 * @returns {Markup}
 */
export function section(display, part, isInner = false) {
  const title = display.text(part.title);
  const lines = part.lines?.map(
    ({ before, text, after, look }) => html`
      <li class=${ifDefined(look)}>
        ${figures(display, before)}${text ? html`<span>${display.text(text)}</span>` : nothing}${figures(display, after)}
      </li>`,
  );
  return html`
    <div class=${ifDefined(part.look)}>
      ${title && (isInner ? html`<h3>${title}</h3>` : html`<h2>${title}</h2>`)}
      ${part.text ? html`<p>${display.text(part.text)}</p>` : nothing}
      ${lines?.length ? html`<ul>${lines}</ul>` : nothing}
      ${part.rows && table(display, part.rows, title)}
      ${part.sections?.map((inner) => section(display, inner, true))}
    </div>`;
}
