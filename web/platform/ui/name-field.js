import { html } from "lit-html";
import { t } from "../language/texts.js";
import { rememberName } from "../storage/names.js";
import { typed } from "./fields.js";

/** @param {string} game @param {string} seat @param {string} name @param {(name: string) => void} [onName] */
export function nameField(game, seat, name, onName) {
  /** @param {Event} event */
  const change = (event) => {
    rememberName(game, seat, typed(event));
    onName?.(typed(event));
  };
  return html`
    <label class="field">
      ${t("name-of", { seat: t(`${game}-seat-${seat}`) })}
      <input maxlength="20" autocomplete="off" spellcheck="false" .value=${name} @input=${change} />
    </label>`;
}
