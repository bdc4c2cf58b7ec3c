import { html, render } from "lit-html";
import { onLanguage, t } from "../language/texts.js";
import { iconButton } from "./icons.js";

/** @import { Markup } from "../types.js" */

/** @type {Map<string, { content: () => Markup, isUrgent: boolean }>} */
const notices = new Map();
/** @type {HTMLElement | undefined} */
let urgentPlace;

/** @param {boolean} areUrgent */
const strips = (areUrgent) =>
  [...notices]
    .filter(([, { isUrgent }]) => isUrgent === areUrgent)
    .map(
      ([name, { content }]) => html`
        <div class="notice" data-notice=${name}>
          <div>${content()}</div>
          ${iconButton("close", t("close"), () => withdraw(name))}
        </div>`,
    );

/** Nothing outside a dialog can be pressed, so urgent notices go into the topmost one. */
export function placeNotices() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (urgentPlace && urgentPlace.parentNode !== top) top.prepend(urgentPlace);
}

function refresh() {
  // A page of prose has no place for the others.
  const place = document.getElementById("notices");
  if (place) render(strips(false), place);
  urgentPlace ??= Object.assign(document.createElement("div"), { id: "urgent", translate: false });
  urgentPlace.setAttribute("aria-live", "assertive");
  placeNotices();
  render(strips(true), urgentPlace);
}

/** Show a strip above the page until it is closed. An urgent one is always in view. @param {string} name @param {() => Markup} content */
export function notify(name, content, isUrgent = false) {
  notices.set(name, { content, isUrgent });
  onLanguage(refresh);
  refresh();
}

/** Say what has just been erased, and offer it back. @param {string} text @param {() => unknown} undo */
export function offerUndo(text, undo) {
  const press = () => {
    withdraw("undo");
    undo();
  };
  notify("undo", () => html`${text} <button @click=${press}>${t("undo")}</button>`, true);
}

/** @param {string} name */
export function withdraw(name) {
  if (notices.delete(name)) refresh();
}

/** For what is fetched during play: not getting it must not end the match. */
export const notifyUnreachable = () => notify("unreachable", () => t("unreachable"));
