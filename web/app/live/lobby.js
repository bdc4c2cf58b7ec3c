// The host's dialog of devices. It hides the table, since guests look at this screen to scan it.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { t } from "../../platform/language/texts.js";
import { openDialog } from "../../platform/ui/dialog.js";
import { face } from "../../platform/ui/faces.js";
import { codeView } from "./code-view.js";
import { matchingPicture, picture } from "./pictures.js";
import { ReplyReader } from "./reply-reader.js";
import { button, seatCards } from "./seat-cards.js";
import "./live.css";

/** @import { Dialog } from "../../platform/ui/dialog.js" */
/** @import { GuestDevice } from "./guest-device.js" */
/** @import { Host } from "./host.js" */
/** @import { Relay } from "./relay-host.js" */

/** @param {1 | 2} number @param {Parameters<typeof picture>[0]} name @param {string} text */
const step = (number, name, text) =>
  html`<div class="step">${picture(name)}<h3><b>${number}</b>${text}</h3></div>`;

/** @param {string} text */
const problem = (text) => html`<p class="problem" role="alert">${text}</p>`;

/** As large as a code, so that no button moves under a finger when that comes. @param {string} text */
const pending = (text) =>
  html`<div class="code"><p class="qr pending" role="status">${text}</p><div class="code-text"></div></div>`;

export class Lobby {
  #host;
  #reader;
  /** @type {Dialog | null} */
  #dialog = null;
  /** The device whose code is shown, if another than the first was chosen. @type {GuestDevice | null} */
  #chosen = null;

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
    this.#body?.parentElement?.classList.add("live");
    dialog.closed.then(() => dialog === this.#dialog && this.close());
    if (this.#current?.wasLost) this.#reader.scanIfAllowed();
    this.#host.changed();
  }

  close() {
    this.#reader.reset();
    this.#reader.hasScanned = false;
    this.#dialog?.close();
    this.#dialog = null;
  }

  refresh() {
    if (!this.#current) this.#reader.reset();
    this.#dialog?.refresh();
    // A pressed button may have gone.
    if (this.#dialog && document.activeElement === document.body) this.#body?.focus();
  }

  /** Show this device's code next. @param {GuestDevice} device */
  lead(device) {
    this.#chosen = device;
    this.refresh();
    this.#body?.scrollTo(0, 0);
  }

  /** Go to the table, unless more may come, or a guest is facing a screen that will hold a secret. */
  settle() {
    const { screen, isRelayed } = this.#host;
    const isPlaying = screen.players.some(({ kind }) => kind === "human");
    if (this.#isReady && (isPlaying ? !this.#reader.hasScanned : !isRelayed)) this.close();
  }

  get #body() {
    return [...document.querySelectorAll(".lobby")].at(-1)?.parentElement;
  }

  get #isReady() {
    const { missing, devices } = this.#host;
    return !missing.length && !this.#current && devices.every(({ state }) => state !== "asking");
  }

  /** The one device that is being paired. */
  get #current() {
    const awaited = this.#host.devices.filter(({ key, isAtTable }) => !key && !isAtTable);
    return awaited.find((device) => device === this.#chosen) ?? awaited.at(0);
  }

  /** @param {GuestDevice} device */
  #code(device) {
    const [host, { state }] = [this.#host, device];
    if (state === "connecting") return pending(t("live-connecting"));
    if (state === "absent" || state === "preparing") return pending(t("live-preparing"));
    const link = device.invitation(host.greeting);
    const label = t("live-invitation", { name: host.nameOf(device) });
    if (link) {
      return html`<div class="code" data-invite=${link}>${codeView(link, label, t("live-copy-link"))}</div>`;
    }
    return html`${problem(t(`live-trouble-${state}`))}
      <button class="primary" data-invite-again @click=${() => host.invite(device)}>
        ${t("live-invite-again")}
      </button>`;
  }

  /** @param {GuestDevice} device */
  #pairing(device) {
    const host = this.#host;
    return html`
      <section class="invitation" data-device=${device.seats.join()} data-device-state=${device.state}>
        ${step(1, "guestScans", t("live-step-invite", { name: host.nameOf(device) }))}
        ${this.#code(device)}
      </section>
      <section class="replies">
        ${step(2, "hostScans", t("live-step-reply"))} ${this.#reader.view()}
        ${host.isLocalOnly ? html`<p class="small">${t("live-same-network")}</p>` : nothing}
        ${host.relay && !host.isRelayed ? button(t("live-use-relay"), () => host.useRelay(true)) : nothing}
      </section>`;
  }

  /** @param {GuestDevice} device */
  #asking(device) {
    const [host, name] = [this.#host, this.#host.nameOf(device)];
    return html`
      <div class="asking" role="group" aria-label=${name}>
        <b>${face(device.look ?? {})}${name}</b> ${matchingPicture(device.picture)}
        <button class="primary" data-continue @click=${() => host.admit(device)}>${t("live-admit")}</button>
        ${button(t("live-refuse"), () => host.remove(device))}
      </div>`;
  }

  /** @param {Relay} relay */
  #room({ state, link }) {
    const host = this.#host;
    const asking = host.devices.filter((device) => device.state === "asking");
    const code = {
      up: () =>
        html`<div class="code" data-room=${link}>${codeView(link, t("live-room"), t("live-copy-link"))}</div>`,
      trying: () => pending(t("live-preparing")),
      down: () => problem(t("live-relay-down")),
    };
    return html`
      <section class="invitation">
        ${step(1, "guestScans", t("live-room"))} ${code[state]()}
        <button class=${state === "down" ? "primary" : "quiet"} data-two-scans
          @click=${() => host.useRelay(false)}>${t("live-two-scans")}</button>
      </section>
      <section class="door ${asking.length ? "first" : ""}">
        <div class="step"><h3><b>2</b>${t("live-step-admit")}</h3></div>
        ${repeat(
          asking,
          ({ id }) => id,
          (device) => this.#asking(device),
        )}
      </section>`;
  }

  #view() {
    const [host, current, isReady] = [this.#host, this.#current, this.#isReady];
    const relay = host.isRelayed && host.relay;
    const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
    const isWatched = isReady && this.#reader.hasScanned;
    return html`
      <div class="lobby">
        ${current ? this.#pairing(current) : relay ? this.#room(relay) : nothing}
        <section class="others">
          ${isLoopback && (current || relay) ? html`<p class="small">${t("live-loopback")}</p>` : nothing}
          ${isWatched ? html`<p class="joined" role="status">${t("live-turn-away")}</p>` : nothing}
          <button class=${isReady ? "primary" : ""} data-to-table @click=${() => this.close()}>
            ${t("live-back")}
          </button>
          <ul class="devices">${seatCards(host, current, (device) => this.lead(device))}</ul>
        </section>
      </div>`;
  }
}
