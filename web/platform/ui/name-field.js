import { html } from "lit-html";
import { t } from "../language/texts.js";
import { rememberName } from "../storage/names.js";
import { keepShort, typed } from "./fields.js";

/** @param {string} game @param {string} seat @param {string} name @param {(name: string) => void} [onName] */
export function nameField(game, seat, name, onName) {
  /** @param {Event} event */
  const change = (event) => {
    keepShort(event, 20);
    rememberName(game, seat, typed(event));
    onName?.(typed(event));
  };
  return html`
    <label class="field">
      ${t("name-of", { seat: t(`${game}-seat-${seat}`) })}
      <input autocomplete="off" spellcheck="false" .value=${name} @input=${change} />
    </label>`;
}
