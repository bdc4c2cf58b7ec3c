import { html } from "lit-html";
import { onFiles } from "../../../platform/ui/fields.js";
import "./file-button.css";

/** A button that asks for a deck's file. @param {string} label @param {(files: File[]) => unknown} take */
export const fileButton = (label, take) => html`
  <label class="button file-button">${label}
    <input type="file" accept=".json,application/json" data-deck-file @change=${onFiles(take)} />
  </label>`;
