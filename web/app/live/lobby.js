// The host's dialog of devices. It hides the table, since guests look at this screen to scan it.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { t } from "../../platform/language/texts.js";
import { openDialog } from "../../platform/ui/dialog.js";
import { icon } from "../../platform/ui/icons.js";
import { deviceCard, localSeatCards } from "./device-cards.js";
import { picture } from "./pictures.js";
import { ReplyReader } from "./reply-reader.js";
import "./live.css";

/** @import { Dialog } from "../../platform/ui/dialog.js" */
/** @import { GuestDevice } from "./guest-device.js" */
/** @import { Host } from "./host.js" */

/** @param {1 | 2} number @param {Parameters<typeof picture>[0]} name @param {string} text */
const step = (number, name, text) =>
  html`<div class="step">${picture(name)}<h3><b>${number}</b>${text}</h3></div>`;

export class Lobby {
  #host;
  #reader;
  /** @type {Dialog | null} */
  #dialog = null;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#reader = new ReplyReader(host, () => this.refresh());
  }

  get isOpen() {
    return this.#dialog !== null;
  }

  open() {
    if (this.#dialog) return;
    const dialog = openDialog(
      () => t("devices"),
      () => this.#view(),
    );
    this.#dialog = dialog;
    dialog.closed.then(() => dialog === this.#dialog && this.close());
  }

  close() {
    this.#reader.reset();
    this.#dialog?.close();
    this.#dialog = null;
  }

  refresh() {
    if (!this.#isInviting) this.#reader.reset();
    this.#dialog?.refresh();
    const body = this.#dialog && document.querySelector(".dialog-body:has(.lobby)");
    if (!(body instanceof HTMLElement)) return;
    // A pressed button may have gone with its card, and a new card may be out of sight.
    if (document.activeElement === document.body) body.focus();
    const news = body.querySelector(".invitations .device:not([data-shown])");
    for (const card of body.querySelectorAll(".device")) card.toggleAttribute("data-shown", true);
    if (news) body.scrollTo(0, 0);
  }

  /** Go to the table, if nobody else is expected. */
  settle() {
    if (this.#host.devices.every(({ state }) => state === "connected")) this.close();
  }

  get #isInviting() {
    return this.#host.devices.some(({ state }) => state === "invited" || state === "preparing");
  }

  /** @param {(device: GuestDevice) => boolean} isWanted */
  #cards(isWanted) {
    return repeat(
      this.#host.devices.filter(isWanted),
      ({ id }) => id,
      (device) => deviceCard(this.#host, device),
    );
  }

  #view() {
    const [host, isInviting] = [this.#host, this.#isInviting];
    /** @param {GuestDevice} device */
    const isAwaited = ({ state }) => state !== "connected";
    const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
    return html`
      <div class="lobby">
        ${isInviting && host.isLocalOnly ? html`<p class="first">${t("live-same-network")}</p>` : nothing}
        ${
          host.devices.some(isAwaited)
            ? html`<section class="invitations">
                ${isInviting ? step(1, "guestScans", t("live-step-invite")) : nothing}
                <ul class="devices">${this.#cards(isAwaited)}</ul>
              </section>`
            : nothing
        }
        ${
          isInviting
            ? html`<section class="replies">
                ${step(2, "hostScans", t("live-step-reply"))} ${this.#reader.view()}
                ${isLoopback ? html`<p class="small">${t("live-loopback")}</p>` : nothing}
              </section>`
            : nothing
        }
        <section class="others">
          <ul class="devices">
            ${localSeatCards(host)} ${this.#cards((device) => !isAwaited(device))}
          </ul>
          <div class="row">
            ${
              host.mayAddOnlooker
                ? html`<button data-add-onlooker @click=${() => host.addOnlooker()}>
                    ${icon("eye")}${t("live-add-onlooker")}
                  </button>`
                : nothing
            }
            <button @click=${() => this.close()}>${t("live-back")}</button>
          </div>
        </section>
      </div>`;
  }
}
