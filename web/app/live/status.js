// Says how the link is, to people above the table and to programs on <html>.

import { html } from "lit-html";
import { t } from "../../platform/language/texts.js";
import { notify, withdraw } from "../../platform/ui/notices.js";

/** @import { GuestDevice } from "./guest-device.js" */
/** @import { Host } from "./host.js" */

/** @param {"waiting" | "connected" | "lost" | null} state */
export function markLink(state) {
  if (state) document.documentElement.dataset.link = state;
  else delete document.documentElement.dataset.link;
}

/** @param {GuestDevice} device */
const isLost = ({ state, wasLost }) => state === "silent" || wasLost;

/** Why the match waits for this device. @param {Host} host @param {GuestDevice} device */
export function absence(host, device) {
  const name = host.nameOf(device);
  if (device.state === "silent") return t("live-silent", { name });
  return device.wasLost ? t("live-lost", { name }) : t("live-awaited", { name });
}

/** @param {Host} host */
export function showHostStatus(host) {
  const seated = host.devices.filter(({ seats }) => seats.length);
  const counted = seated.length ? seated : host.devices;
  if (counted.some(isLost)) markLink("lost");
  else if (counted.some(({ state }) => state !== "connected")) markLink("waiting");
  else markLink(counted.length ? "connected" : null);

  const { missing } = host;
  if (!missing.length) return withdraw("link");
  notify(
    "link",
    () => html`<span>${missing.map((device) => absence(host, device)).join(" ")}</span>
      <button @click=${() => host.openLobby()}>${t("live-what-now")}</button>`,
  );
}
