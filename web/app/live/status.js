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

export function clearStatus() {
  markLink(null);
  withdraw("link");
}

/** @param {GuestDevice} device */
export const isLost = ({ state, wasLost }) => state === "silent" || wasLost;

/** Why the match waits for this seat. @param {Host} host @param {string} seat */
export function absence(host, seat) {
  const device = host.team(seat).find(isLost);
  const name = host.screen.players.find((p) => p.seat === seat)?.name || host.seatName(seat);
  if (!device) return t("live-awaited", { name: host.seatName(seat) });
  return device.state === "silent" ? t("live-silent", { name }) : t("live-lost", { name });
}

/** What the host should see to, if anything. @param {Host} host */
function concern(host) {
  const asking = host.devices.find(({ state }) => state === "asking");
  if (asking) return t("live-asks", { name: host.nameOf(asking) });
  if (host.screen.view.outcome || !host.missing.length) return "";
  if (host.isRelayed && host.relay?.state === "down") return t("live-relay-down");
  return host.missing.map((seat) => absence(host, seat)).join(" ");
}

/** @param {Host} host */
export function showHostStatus(host) {
  const { missing, devices } = host;
  if (missing.some((seat) => host.team(seat).some(isLost))) markLink("lost");
  else if (!missing.length && devices.some(({ isAtTable }) => isAtTable)) markLink("connected");
  else markLink(missing.length || devices.length ? "waiting" : null);

  if (!concern(host)) return withdraw("link");
  notify(
    "link",
    () => html`<span>${concern(host)}</span>
      <button @click=${() => host.openLobby()}>${t("live-what-now")}</button>`,
  );
}
