// What a guest sees between the welcome and the table, and after it.

import { html, nothing } from "lit-html";
import { t } from "../../platform/language/texts.js";
import { onSubmit } from "../../platform/ui/fields.js";
import { codeView } from "./code-view.js";
import { followInvitation } from "./entry.js";
import { matchingPicture, picture } from "./pictures.js";
import { showGuestPage } from "./welcome.js";

/** @import { Box } from "../../platform/types.js" */

/** @param {Box} box @param {string} reply @param {boolean} isLate @param {boolean} wasHidden */
export const showReply = (box, reply, isLate, wasHidden) =>
  showGuestPage(
    { game: box.name },
    t("live-show-code"),
    html`
      ${picture("hostScans")}
      <div class="code" data-reply=${reply}>${codeView(reply, t("live-reply"), t("live-copy-code"))}</div>
      <p>${t("live-show-code-next")}</p>
      <details ?open=${isLate}>
        <summary>${t("live-stuck")}</summary>
        <p>${t(`live-trouble-${wasHidden ? "interrupted" : "unreachable"}`)}</p>
      </details>`,
  );

/** While the host is being asked. @param {Box} box @param {number[] | null} matching @param {string} trouble @param {() => void} goHome */
export const showDoor = (box, matching, trouble, goHome) =>
  showGuestPage(
    { game: box.name },
    matching ? t("live-door") : t("live-connecting"),
    html`
      ${matching ? html`${matchingPicture(matching)}<p>${t("live-door-next")}</p>` : nothing}
      ${trouble ? html`<p class="lead" role="alert">${trouble}</p>` : nothing}
      <button class="quiet" @click=${goHome}>${t("all-games")}</button>`,
  );

const followPasted = onSubmit((text) => followInvitation(text) || followInvitation("#join="));

/** @param {string} title @param {string} text @param {() => void} goHome */
export const showTrouble = (title, text, goHome) =>
  showGuestPage(
    {},
    title,
    html`
      ${picture("broken")}
      <p class="lead" role="alert">${text}</p>
      <details>
        <summary>${t("live-paste-invitation")}</summary>
        <form @submit=${followPasted}>
          <label class="field">${t("live-new-invitation")}
            <input data-take-invitation required autocomplete="off" autocapitalize="off"
              spellcheck="false" />
          </label>
          <button>${t("live-join")}</button>
        </form>
      </details>
      <button class="quiet" @click=${goHome}>${t("all-games")}</button>`,
  );
