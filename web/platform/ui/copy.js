import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { isKiosk } from "../address.js";
import { t } from "../language/texts.js";

/** For a button beside a field and a status line. @param {Event} event */
export async function copy(event) {
  const box = /** @type {HTMLElement} */ (event.currentTarget).parentElement;
  const field = box?.querySelector("textarea") ?? box?.querySelector("input");
  const status = box?.querySelector("[role=status]");
  if (!field || !status) return;
  // The clipboard would outlast the visit.
  if (isKiosk) return status.replaceChildren(t("kiosk-keeps-nothing"));
  try {
    await navigator.clipboard.writeText(field.value);
    status.textContent = t("copied");
  } catch {
    // Frames and plain HTTP have no clipboard.
    field.select();
    status.textContent = document.execCommand("copy") ? t("copied") : t("copy-by-hand");
  }
}

/** A text to take away, with its Copy button. @param {string} label @param {string} text */
export const copyField = (label, text) => html`
  <div class="copy">
    <label>${label}<textarea readonly rows=${text.split("\n").length + 2} .value=${text}></textarea></label>
    <button class="primary" @click=${copy}>${t("copy")}</button>
    ${keyed(text, html`<span role="status"></span>`)}
  </div>`;
