import { html, noChange } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { keepShort, typed } from "../../../../platform/ui/fields.js";

/** The stored text is tidied, and must not replace what someone is in the middle of typing. */
const unlessTyping = directive(
  class extends Directive {
    /** @param {string} text */
    render(text) {
      return text;
    }

    /** @param {import("lit-html").PropertyPart} part @param {[string]} values */
    update({ element }, [text]) {
      if (element !== document.activeElement) Object.assign(element, { value: text });
      return noChange;
    }
  },
);

/** @param {Event} event */
const selectAll = ({ target }) => /** @type {HTMLInputElement} */ (target).select();

/** @param {string} label @param {string} text @param {number} longest @param {(text: string) => void} onText */
export const textField = (label, text, longest, onText) => html`
  <label class="field"><span>${label}</span>
    <input autocomplete="off" .value=${unlessTyping(text)} @focus=${selectAll}
      @input=${(/** @type {Event} */ event) => {
        keepShort(event, longest);
        onText(typed(event));
      }} />
  </label>`;
