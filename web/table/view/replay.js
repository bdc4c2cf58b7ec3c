import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { t } from "../../platform/language/texts.js";
import { typed } from "../../platform/ui/fields.js";
import { iconButton } from "../../platform/ui/icons.js";

/** @param {import("../types.js").Display} display @param {number} wanted @param {number} total */
export function replayControls({ dispatch }, wanted, total) {
  const to = (/** @type {number} */ step) => dispatch({ type: "replay-to", step });
  const by = (/** @type {number} */ steps) => dispatch({ type: "replay-by", steps });
  return html`
    <input class="scrubber" type="range" min="0" max=${total} aria-label=${t("replay-position")}
      data-repeatable .value=${live(String(wanted))}
      @input=${(/** @type {Event} */ event) => to(Number(typed(event)))} />
    <span class="steps" data-repeatable>
      ${iconButton("back", t("replay-back"), () => by(-1))}
      ${iconButton("forward", t("replay-forward"), () => by(1))}
    </span>
    ${iconButton("close", t("replay-leave"), () => dispatch({ type: "leave-replay" }))}`;
}
