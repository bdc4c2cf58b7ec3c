import { html } from "lit-html";
import "./file-button.css";

/** The files of an input, which is emptied so that the same ones can be chosen again. @param {Event} event */
export function takeFiles({ target }) {
  const input = /** @type {HTMLInputElement} */ (target);
  const files = [...(input.files ?? [])];
  input.value = "";
  return files;
}

/** A button that asks for a deck's file. @param {string} label @param {(files: File[]) => unknown} onFiles */
export function fileButton(label, onFiles) {
  /** @param {Event} event */
  const onChange = (event) => {
    const files = takeFiles(event);
    if (files.length) onFiles(files);
  };
  return html`
    <label class="button file-button">${label}
      <input type="file" accept=".json,application/json" data-deck-file @change=${onChange} />
    </label>`;
}
