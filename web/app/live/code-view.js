import { html } from "lit-html";
import { copy } from "../../platform/ui/copy.js";
import { qrCode } from "../../platform/ui/qr.js";

/** A code to scan, and its text to copy. @param {string} text @param {string} label @param {string} copyLabel */
export const codeView = (text, label, copyLabel) => html`
  ${qrCode(text, label)}
  <div class="code-text">
    <input readonly aria-label=${label} .value=${text} />
    <button @click=${copy}>${copyLabel}</button>
    <span role="status"></span>
  </div>`;
