import { html, nothing } from "lit-html";
import { hasText, t } from "../platform/language/texts.js";
import { pictureUrl } from "../platform/pictures.js";
import { choiceField, pictureField, switchField } from "../platform/ui/fields.js";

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
function answer({ choices }, index, parameters) {
  const names = choices.flatMap((choice) => Object.keys(choice.parameters));
  for (const name of names) delete parameters[name];
  Object.assign(parameters, choices[index]?.parameters);
}

/**
 * A game's own questions. Each answer changes `parameters` in place.
 * @param {Box} box @param {Parameters} parameters @param {() => void} onChange
 */
export const gameFields = (box, parameters, onChange, fields = box.fields) =>
  fields.map((field) => {
    const chosen = chosenIndex(field, parameters);
    /** @param {number} index */
    const choose = (index) => {
      answer(field, index, parameters);
      onChange();
    };
    if (field.shownAs === "switch")
      return switchField(t(field.label), chosen > 0, (on) => choose(Number(on)));
    const ids = field.choices.map(({ label }) => label);
    const about = `${ids[chosen]}.about`;
    const pictured = ids.map((id) => ({ label: t(id), picture: pictureUrl(box.name, id) }));
    return html`
      ${
        field.shownAs === "pictures"
          ? pictureField(t(field.label), pictured, chosen, choose)
          : choiceField(
              t(field.label),
              ids.map((id) => t(id)),
              chosen,
              choose,
            )
      }
      ${hasText(about) ? html`<p class="small about">${t(about)}</p>` : nothing}`;
  });
