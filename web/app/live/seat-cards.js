// The lobby's cards: one for each seat, with the devices that hold it, and one for those that watch.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { t } from "../../platform/language/texts.js";
import { face } from "../../platform/ui/faces.js";
import { typed } from "../../platform/ui/fields.js";
import { icon, iconButton } from "../../platform/ui/icons.js";
import { absence, isLost } from "./status.js";

/** @import { GuestDevice } from "./guest-device.js" */
/** @import { Host } from "./host.js" */

/** @param {string} label @param {() => unknown} press */
export const button = (label, press) => html`<button @click=${press}>${label}</button>`;

/** @param {Host} host @param {GuestDevice} device @param {string} seat */
const seatChoice = (host, device, seat) => html`
  <select aria-label=${t("live-seat-of", { name: host.nameOf(device) })}
    @change=${(/** @type {Event} */ change) => host.move(device, typed(change))}>
    ${[...host.remoteSeats, ""].map(
      (each) =>
        html`<option value=${each} .selected=${live(each === seat)}>${host.seatName(each)}</option>`,
    )}
  </select>`;

/** @param {Host} host @param {GuestDevice} device @param {string} seat @param {(() => void) | null} showCode */
function member(host, device, seat, showCode) {
  const { state, look, key, isAtTable, seats } = device;
  const name = host.nameOf(device);
  const link = showCode && seat === (seats[0] ?? "") && device.invitation(host.greeting);
  const mayGo = key || !seat || host.team(seat).length > 1;
  return html`
    <li class="member" data-device-state=${state} data-invite=${link || nothing}>
      <b>${look ? face(look) : icon("devices")}${look || isAtTable ? name : t("live-not-yet")}</b>
      ${state === "silent" ? html`<span class="small">${t("live-quiet")}</span>` : nothing}
      ${state === "silent" && !key ? button(t("live-invite-again"), () => host.invite(device)) : nothing}
      ${isAtTable ? seatChoice(host, device, seat) : showCode ? button(t("live-show-its-code"), showCode) : nothing}
      ${mayGo ? iconButton("close", t("live-remove", { name }), () => host.remove(device)) : nothing}
    </li>`;
}

/** The other ways to play a remote seat. @param {Host} host @param {string} seat */
function otherWays(host, seat) {
  const isAlone = (/** @type {string} */ held) => held !== seat && host.team(held).length === 1;
  const others = host.devices.filter(
    ({ state, seats }) => state === "connected" && seats.length && seats.every(isAlone),
  );
  return html`
    <button data-reseat="human" @click=${() => host.reseat(seat, "human")}>${t("live-take-here")}</button>
    <button data-reseat="computer" @click=${() => host.reseat(seat, "computer")}>${t("live-give-computer")}</button>
    ${others.map((other) =>
      button(t("live-share-device", { name: host.nameOf(other) }), () => host.share(seat, other)),
    )}`;
}

/** @param {Host} host @param {Host["screen"]["players"][number]} player */
const localCard = (host, { seat, kind, name }) => html`
  <li class="device" data-local-seat=${seat}>
    <h3>${name ? `${name} (${host.seatName(seat)})` : host.seatName(seat)}</h3>
    <p class="joined">${kind === "human" ? t("live-here") : t("live-computer")}</p>
    <details>
      <summary>${t("live-other-ways")}</summary>
      ${button(t("live-move-away", { name: host.seatName(seat) }), () => host.reseat(seat, "remote"))}
    </details>
  </li>`;

/** @param {Host} host @param {GuestDevice | undefined} current The one whose code is shown. @param {(device: GuestDevice) => void} lead */
export function seatCards(host, current, lead) {
  const mayInvite = !host.isRelayed && !host.isFull;
  /** @param {string} seat */
  const members = (seat) =>
    html`<ul>${repeat(
      host.team(seat),
      ({ id }) => id,
      (device) => member(host, device, seat, device === current ? null : () => lead(device)),
    )}</ul>`;
  /** @param {string} seat */
  const remoteCard = (seat) => {
    const isMissed = host.missing.includes(seat) && host.team(seat).some(isLost);
    return html`
      <li class="device" data-device=${seat}>
        <h3>${host.seatName(seat)}</h3>
        ${isMissed ? html`<p class="problem" role="alert">${absence(host, seat)}</p>` : nothing}
        ${members(seat)}
        ${mayInvite && host.team(seat).some(({ isAtTable }) => isAtTable) ? html`<button data-add-device @click=${() => host.inviteTo(seat)}>${t("live-add-device")}</button>` : nothing}
        <details ?open=${isMissed}>
          <summary>${t("live-other-ways")}</summary>
          <div class="row">
            ${otherWays(host, seat)}
          </div>
        </details>
      </li>`;
  };
  const addOnlooker = html`
    <button data-add-onlooker @click=${() => host.inviteTo("")}>${icon("eye")}${t("live-add-onlooker")}</button>`;
  return html`
    ${host.screen.players.map((player) =>
      player.kind === "remote" ? remoteCard(player.seat) : localCard(host, player),
    )}
    ${
      mayInvite || host.team("").length
        ? html`<li class="device" data-device="">${members("")}${mayInvite ? addOnlooker : nothing}</li>`
        : nothing
    }`;
}
