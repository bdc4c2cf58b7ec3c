// The lobby's cards: one for each other device, and one for each seat that needs none.

import { html, nothing } from "lit-html";
import { t } from "../../platform/language/texts.js";
import { icon } from "../../platform/ui/icons.js";
import { codeView } from "./code-view.js";
import { absence } from "./status.js";

/** @import { GuestDevice } from "./guest-device.js" */
/** @import { Host } from "./host.js" */

/** @param {string} label @param {() => unknown} press */
const button = (label, press) => html`<button @click=${press}>${label}</button>`;

/** @param {Host} host @param {GuestDevice} device */
function progress(host, device) {
  const again = html`<button class="primary" data-invite-again @click=${() => host.invite(device)}>
    ${t("live-invite-again")}
  </button>`;
  switch (device.state) {
    case "invited": {
      const label = t("live-invitation", { name: host.nameOf(device) });
      const link = host.invitation(device);
      return html`<div class="code" data-invite=${link}>
        ${codeView(link, label, t("live-copy-link"))}
      </div>`;
    }
    case "connecting":
      return html`<p class="pending" role="status">${t("live-connecting")}</p>`;
    case "unreachable":
      return html`<p class="problem" role="alert">${t("live-failed")}</p>${again}`;
    case "unsupported":
      return html`<p class="problem" role="alert">${t("live-unsupported")}</p>`;
    case "silent":
      return html`<p>${t("live-mends")}</p>${again}`;
    case "connected":
      return html`<p class="joined">${icon("check")}${t("live-connected")}</p>`;
    default:
      // As large as the code, so that no button moves under a finger when it comes.
      return html`<div class="code">
        <p class="qr pending">${t("live-preparing")}</p><div class="code-text"></div>
      </div>`;
  }
}

/** The other ways to play a device's seat. @param {Host} host @param {GuestDevice} device @param {string} seat */
function otherWays(host, device, seat) {
  const others = host.devices.filter(
    (d) => d !== device && d.state === "connected" && d.seats.length,
  );
  return html`
    <div class="row" role="group" aria-label=${host.seatName(seat)}>
      ${device.seats.length > 1 ? html`<b>${host.seatName(seat)}</b>` : nothing}
      <button data-reseat="human" @click=${() => host.reseat(seat, "human")}>
        ${t("live-take-here")}
      </button>
      <button data-reseat="computer" @click=${() => host.reseat(seat, "computer")}>
        ${t("live-give-computer")}
      </button>
      ${others.map((other) =>
        button(t("live-share-device", { name: host.nameOf(other) }), () => host.share(seat, other)),
      )}
    </div>`;
}

/** Such as "Zoé (Watson)". @param {Host} host @param {GuestDevice} device */
function title(host, device) {
  const [name, seats] = [host.nameOf(device), device.seats.map((seat) => host.seatName(seat))];
  if (!seats.length) return name;
  return seats.includes(name) ? seats.join(", ") : `${name} (${seats.join(", ")})`;
}

/** @param {Host} host @param {GuestDevice} device */
export function deviceCard(host, device) {
  const { seats, state, wasLost } = device;
  const isTroubled = wasLost || ["silent", "unreachable", "unsupported"].includes(state);
  return html`
    <li class="device" data-device=${seats.join()} data-device-state=${state}>
      <h3>${title(host, device)}</h3>
      ${wasLost || state === "silent" ? html`<p class="problem" role="alert">${absence(host, device)}</p>` : nothing}
      ${progress(host, device)}
      ${
        seats.length
          ? html`<details ?open=${isTroubled}>
              <summary>${t("live-other-ways")}</summary>
              ${seats.map((seat) => otherWays(host, device, seat))}
            </details>`
          : button(t("live-remove"), () => host.remove(device))
      }
    </li>`;
}

/** The seats that need no other device, each of which may be given one. @param {Host} host */
export const localSeatCards = (host) =>
  host.screen.players
    .filter(({ kind }) => kind !== "remote")
    .map(
      ({ seat, kind, name }) => html`
        <li class="device" data-local-seat=${seat}>
          <h3>${name ? `${name} (${host.seatName(seat)})` : host.seatName(seat)}</h3>
          <p class="joined">${kind === "human" ? t("live-here") : t("live-computer")}</p>
          <details>
            <summary>${t("live-other-ways")}</summary>
            <div class="row">
              ${button(t("live-move-away", { name: host.seatName(seat) }), () => host.reseat(seat, "remote"))}
            </div>
          </details>
        </li>`,
    );
