import { html, render } from "lit-html";
import { onLanguage, t } from "../language/texts.js";
import { iconButton } from "./icons.js";

/** @import { Markup } from "../types.js" */

/** @type {Map<string, () => Markup>} */
const notices = new Map();

function refresh() {
  const strips = [...notices].map(
    ([name, content]) => html`
      <div class="notice" data-notice=${name}>
        <div>${content()}</div>
        ${iconButton("close", t("close"), () => withdraw(name))}
      </div>`,
  );
  // A page of prose has no place for them.
  const place = document.getElementById("notices");
  if (place) render(strips, place);
}

/** Show a strip above the page until it is closed. @param {string} name @param {() => Markup} content */
export function notify(name, content) {
  notices.set(name, content);
  onLanguage(refresh);
  refresh();
}

/** @param {string} name */
export function withdraw(name) {
  if (notices.delete(name)) refresh();
}

/** For what is fetched during play: not getting it must not end the match. */
export const notifyUnreachable = () => notify("unreachable", () => t("unreachable"));
