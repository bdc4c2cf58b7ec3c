import { html, nothing } from "lit-html";
import { t } from "../../platform/language/texts.js";
import { download } from "../../platform/storage/files.js";
import { copyField } from "../../platform/ui/copy.js";
import { openDialog } from "../../platform/ui/dialog.js";
import { icon } from "../../platform/ui/icons.js";
import { recipientOf } from "../view/words.js";

/** @import { Actions, Display } from "../types.js" */

/** The open match as a link. @param {Actions} actions @param {boolean} forPartner @param {string} [query] */
export async function matchLink(actions, forPartner, query = "") {
  const fragment = await actions.link?.(forPartner);
  return `${location.origin}${location.pathname}${query}#${fragment}`;
}

/** @param {string} link */
async function linkAndCode(link) {
  // With the host gone and no offline copy, the link and the file must still be offered.
  const qr = await import("../../platform/ui/qr.js").catch(() => null);
  const code = () =>
    qr &&
    (link.length <= qr.QR_LIMIT
      ? qr.qrCode(link, t("share-qr"))
      : html`<p>${t("share-too-long")}</p>`);
  return () => html`
    ${copyField(t("share-link"), link)}
    ${code()}
    <p class="small">${t("share-secrets")}</p>`;
}

/** Take the match elsewhere. @param {Display} display @param {Actions} actions */
export async function openSharing(display, actions) {
  const offer = await linkAndCode(await matchLink(actions, false));
  const { game, moves } = display.screen;
  openDialog(
    () => t("share"),
    () => html`
      <p>${t("share-intro")}</p>
      <button @click=${() => download(`${game}-${moves}`, actions.record?.() ?? "")}>
        ${icon("file")}${t("share-file")}
      </button>
      ${offer()}`,
  );
}

/** Pass the turn to the partner who is away. @param {Display} display @param {Actions} actions */
export async function openSending(display, actions) {
  const name = () => recipientOf(display);
  const url = await matchLink(actions, true);
  const offer = await linkAndCode(url);
  // The player may close the device's own sharing sheet, which is no error.
  const share = () => navigator.share({ url }).catch(() => {});
  openDialog(
    () => t("send", name()),
    () => html`
      <p>${display.screen.view.outcome ? t("send-end", name()) : t("send-intro", name())}</p>
      ${
        "share" in navigator
          ? html`<button @click=${share}>${icon("send")}${t("send-with-app")}</button>`
          : nothing
      }
      ${offer()}`,
  );
}
