import { html, render } from "lit-html";
import { onLanguage, t } from "../language/texts.js";
import { iconButton } from "./icons.js";
import { placeNotices } from "./notices.js";

/** @import { Markup } from "../types.js" */

/** @typedef {{ close(): void, refresh(): void, closed: Promise<unknown> }} Dialog */

let count = 0;

/**
 * Both parts are functions, so that a dialog follows a change of language.
 * @param {() => string} title @param {(dialog: Dialog) => Markup} body
 * @param {string} [className] @returns {Dialog}
 */
export function openDialog(title, body, className = "") {
  const element = Object.assign(document.createElement("dialog"), { className });
  const heading = `dialog-${++count}`;
  /** @type {Dialog} */
  const dialog = {
    close() {
      element.close();
      // The browser tells only at its next frame. Until then, the question underneath would still
      // be open to presses, though it has just been answered.
      element.dispatchEvent(new Event("close"));
    },
    closed: new Promise((resolve) => element.addEventListener("close", resolve)),
    refresh: () =>
      render(
        html`
          <div class="dialog-top">
            <h2 id=${heading}>${title()}</h2>
            ${iconButton("close", t("close"), dialog.close)}
          </div>
          <div class="dialog-body" tabindex="0" role="group" aria-labelledby=${heading}>
            ${body(dialog)}
          </div>`,
        element,
      ),
  };
  const stopListening = onLanguage(dialog.refresh);
  dialog.closed.then(() => {
    stopListening();
    element.remove();
    placeNotices();
    dispatchEvent(new Event("dialogclosed"));
  });
  element.setAttribute("aria-labelledby", heading);
  element.translate = false; // A translator would leave sentences behind that no longer hold.
  element.addEventListener("mousedown", ({ target }) => target === element && dialog.close());
  dialog.refresh();
  document.body.append(element);
  element.showModal();
  // `autofocus` is refused in a catalogue's frame.
  /** @type {HTMLElement | null} */ (element.querySelector("[data-focus]"))?.focus();
  placeNotices();
  dispatchEvent(new Event("dialogopened"));
  return dialog;
}

export function closeDialogs() {
  for (const element of document.querySelectorAll("dialog")) element.close();
}

/** Ask before something that cannot be undone. @param {Markup} question @param {string} yes */
export async function confirmed(question, yes) {
  let answer = false;
  await openDialog(
    () => t("sure"),
    ({ close }) => {
      const agree = () => {
        answer = true;
        close();
      };
      return html`
        <p>${question}</p>
        <div class="row">
          <button data-focus @click=${close}>${t("cancel")}</button>
          <button class="danger" @click=${agree}>${yes}</button>
        </div>`;
    },
  ).closed;
  return answer;
}
