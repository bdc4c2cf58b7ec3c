import { html, nothing } from "lit-html";
import { hasText, t } from "../platform/language/texts.js";
import { choiceField } from "../platform/ui/fields.js";

/** @import { Box, Field, Parameters } from "../platform/types.js" */

/** The choice that these parameters stand for: of several, the last. @param {Field} field @param {Parameters} parameters */
export function chosenIndex({ choices }, parameters) {
  const index = choices.findLastIndex((choice) => {
    const wanted = Object.entries(choice.parameters);
    return wanted.length && wanted.every(([name, value]) => parameters[name] === value);
  });
  return Math.max(index, 0);
}

/** @param {Field} field @param {number} index @param {Parameters} parameters Changed in place. */
export function answer({ choices }, index, parameters) {
  const names = choices.flatMap((choice) => Object.keys(choice.parameters));
  for (const name of names) delete parameters[name];
  Object.assign(parameters, choices[index]?.parameters);
}

/**
 * A game's own questions. Each answer changes `parameters` in place.
 * @param {Box} box @param {Parameters} parameters @param {() => void} onChange
 */
export const gameFields = (box, parameters, onChange) =>
  box.fields.map((field) => {
    const chosen = chosenIndex(field, parameters);
    const about = `${field.choices[chosen]?.label}.about`;
    /** @param {number} index */
    const choose = (index) => {
      answer(field, index, parameters);
      onChange();
    };
    const labels = field.choices.map(({ label }) => t(label));
    return html`
      ${choiceField(t(field.label), labels, chosen, choose)}
      ${hasText(about) ? html`<p class="small about">${t(about)}</p>` : nothing}`;
  });
