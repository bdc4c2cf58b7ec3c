import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { findVoice, hush, speak, speechIsOn } from "../../platform/access/speech.js";
import { t } from "../../platform/language/texts.js";
import { setPreference } from "../../platform/storage/preferences.js";
import { icon } from "../../platform/ui/icons.js";

/** @import { Text } from "../../generated/protocol.js" */
/** @import { Display } from "../types.js" */

/** A child who cannot read would never find this setting in the menu. @param {Display} display @param {Text} words */
export function readAloudButton({ dispatch, text }, words) {
  const isHeard = speechIsOn() && Boolean(findVoice());
  /** @param {{ currentTarget: Element }} click */
  const flip = ({ currentTarget }) => {
    const isWanted = !(speechIsOn() && findVoice());
    if (isWanted && !findVoice()) {
      return dispatch({ type: "say", text: { id: "speech-no-voice" } });
    }
    hush();
    setPreference("speech", isWanted);
    currentTarget.setAttribute("aria-pressed", String(isWanted));
    speak(text(words));
  };
  return html`
    <button class="round read-aloud" aria-label=${t("speech")} title=${t("speech")}
      aria-pressed=${live(String(isHeard))} @click=${flip}>${icon("sound")}</button>`;
}
