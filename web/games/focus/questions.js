// Focus's set-up, with a picture for each answer.

import { html, nothing, svg } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { CASES } from "../../generated/focus/cases.js";
import { hasText, t } from "../../platform/language/texts.js";
import { answer, chosenIndex } from "../../table/questions.js";
import { cover } from "./casebook/cover.js";
import { choosesCards } from "./composed.js";
import "./casebook/casebook.css";

/** @import { Field, Markup, Parameters, Questions } from "../../platform/types.js" */

/**
 * A small table: its grid and side, the secrets in their owners' colours, and maybe three rounds.
 * @param {number} columns @param {number[]} secrets Their places, Holmes's and Watson's in turn.
 * @param {boolean} [hasRounds]
 */
function table(columns, secrets, hasRounds = false) {
  const pitch = 52 / columns;
  const cards = Array.from({ length: columns * (columns + 1) }, (_, place) => {
    const [column, row] = [place % (columns + 1), Math.floor(place / (columns + 1))];
    const x = (hasRounds ? 5 : 15) + column * pitch + (column === columns ? 4 : 0);
    const order = secrets.indexOf(place);
    const paper = column === columns ? "#e9b4a8" : "#fdf6e3";
    const fill = order < 0 ? paper : ["#ffc23d", "#6ec6ff"][order % 2];
    return svg`<rect x=${x} y=${8 + row * pitch} width=${pitch - 2} height=${pitch - 2} rx="2" fill=${fill} />`;
  });
  const rounds = [0, 1, 2].map(
    (round) => svg`
      <circle cx="86" cy=${15 + round * 18} r="7.5" fill="#d9b25f" />
      <text x="86" y=${19 + round * 18}>${round + 1}</text>`,
  );
  return html`
    <svg class="case-cover" viewBox="0 0 100 66" aria-hidden="true">${cards}${hasRounds ? rounds : nothing}</svg>`;
}

/** @type {Record<string, Markup>} */
const PICTURES = {
  "focus-mode-base": table(4, [6, 13]),
  "focus-mode-junior": table(3, [1, 8]),
  "focus-mode-sherlock": table(4, [6, 13], true),
  "focus-mode-mycroft": table(4, [6, 13, 15, 2]),
  "focus-mode-master": table(4, [6, 13, 15, 2], true),
  "focus-deal-any": cover({ cover: [70, 2, 143], chapter: "base" }),
  ...Object.fromEntries(CASES.map((entry) => [`focus-case-${entry.name}`, cover(entry)])),
};

/** @param {Field} field @param {Parameters} parameters @param {() => void} onChange */
function pictureField(field, parameters, onChange) {
  const chosen = chosenIndex(field, parameters);
  const about = `${field.choices[chosen].label}.about`;
  /** @param {number} index */
  const choose = (index) => {
    answer(field, index, parameters);
    onChange();
  };
  return html`
    <fieldset class="picture-choices">
      <legend>${t(field.label)}</legend>
      ${field.choices.map(
        ({ label }, index) => html`
          <label>
            <input type="radio" name=${field.label} .checked=${live(index === chosen)}
              @change=${() => choose(index)} />
            <span>${PICTURES[label]}${t(label)}${hasText(`${label}.short`) ? html`<small>${t(`${label}.short`)}</small>` : nothing}</span>
          </label>`,
      )}
    </fieldset>
    ${hasText(about) ? html`<p class="small about">${t(about)}</p>` : nothing}`;
}

/** @type {Questions} */
export function questions(box, parameters, onChange) {
  if (!choosesCards(parameters)) parameters.deal = "composed";
  const isSettled = ["deck", "cards", "layouts", "day", "casebook"].some(
    (name) => parameters[name],
  );
  return box.fields
    .filter(({ label }) => !(isSettled && label === "focus-deal"))
    .map((field) => pictureField(field, parameters, onChange));
}
