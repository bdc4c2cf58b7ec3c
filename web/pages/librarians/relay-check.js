// Tests a relay's address, by the same connection that a match would make.

import { html, render } from "lit-html";
import { Broker } from "../../platform/broker.js";
import { t } from "../../platform/language/texts.js";
import { readRelay } from "../../platform/settings/servers.js";
import { onSubmit } from "../../platform/ui/fields.js";

/** Nothing is contacted before the press. @param {HTMLElement} place @param {string} [address] The one in use. */
export function showRelayCheck(place, address = "", verdict = "") {
  const test = onSubmit((given) => {
    const relay = readRelay(given);
    if (!relay) return showRelayCheck(place, address, t("setting-relay.right"));
    if (!isSecureContext) return showRelayCheck(place, address, t("technician-relay.insecure"));
    showRelayCheck(place, address, t("technician-relay.trying"));
    const tell = () => {
      const verdict = broker.state === "up" ? t("technician-relay.up") : t("technician-relay.down");
      showRelayCheck(place, address, verdict);
      broker.close();
    };
    const broker = new Broker(relay, `ludotheque/${crypto.randomUUID()}/host/+`, () => {}, tell);
  });
  const form = html`
    <form class="stack" data-relay-check @submit=${test}>
      <label class="field">${t("setting-relay")}
        <input required autocomplete="off" autocapitalize="off" spellcheck="false" value=${address} />
      </label>
      <p><button>${t("technician-relay.test")}</button></p>
      <p role="status">${verdict}</p>
    </form>`;
  render(form, place);
}
