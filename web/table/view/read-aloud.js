import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { findVoice, hush, speak } from "../../platform/access/speech.js";
import { t } from "../../platform/language/texts.js";
import { isOn, setPreference } from "../../platform/storage/preferences.js";
import { icon } from "../../platform/ui/icons.js";

/** @import { Lesson } from "../../generated/protocol.js" */
/** @import { Display } from "../types.js" */

/** A child who cannot read would never find this setting in the menu. @param {Display} display @param {Lesson} lesson */
export function readAloudButton({ dispatch, text }, lesson) {
  /** @param {{ currentTarget: Element }} click */
  const flip = ({ currentTarget }) => {
    const isWanted = !isOn("speech");
    if (isWanted && !findVoice()) {
      return dispatch({ type: "say", text: { id: "speech-no-voice" } });
    }
    hush();
    setPreference("speech", isWanted);
    currentTarget.setAttribute("aria-pressed", String(isWanted));
    speak(text(lesson.spoken ?? lesson.text));
  };
  return html`
    <button class="round read-aloud" aria-label=${t("speech")} title=${t("speech")}
      aria-pressed=${live(String(isOn("speech")))} @click=${flip}>${icon("sound")}</button>`;
}
