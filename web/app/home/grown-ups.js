// All that a child does not need to start: languages, stored matches, files and the other pages.

import { html } from "lit-html";
import { isFramed, isKiosk } from "../../platform/address.js";
import { t } from "../../platform/language/texts.js";
import { onShelfChange } from "../../platform/storage/shelf.js";
import { openDialog } from "../../platform/ui/dialog.js";
import { languageButtons } from "../../platform/ui/language-choice.js";
import { pageLink } from "../../platform/ui/page-link.js";
import { openImport } from "./receiving.js";
import { savedMatches } from "./saved.js";

const PAGES = ["librarians", "workshop", "privacy", "accessibility", "credits"];

/** @param {import("./home.js").HomeActions} actions */
export function openGrownUps({ open, resume, refresh }) {
  const page = document.documentElement;
  const dialog = openDialog(
    () => t("grown-ups"),
    (self) => html`
      ${languageButtons()}
      <button data-import @click=${() => openImport(open)}>${t("import")}</button>
      ${savedMatches(resume, self.refresh)}
      <div class="colophon">
        <p id="offline" role="status">${page.dataset.offline && t(`offline-${page.dataset.offline}`)}</p>
        <p id="get-games" ?hidden=${isKiosk || isFramed}>${pageLink("librarians", t("get-games"), "button")}</p>
        <ul>${PAGES.map((name) => html`<li>${pageLink(name, t(`page-${name}`))}</li>`)}</ul>
      </div>`,
  );
  const offline = new MutationObserver(dialog.refresh);
  offline.observe(page, { attributeFilter: ["data-offline"] });
  const stopFollowing = onShelfChange(dialog.refresh);
  dialog.closed.then(() => {
    offline.disconnect();
    stopFollowing();
    refresh();
  });
}
