// For teaching: computers that play each other can be paused, asked why, and stepped.

import { html, nothing } from "lit-html";
import { t } from "../../platform/language/texts.js";
import { icon } from "../../platform/ui/icons.js";

/** @import { Display } from "../types.js" */

/** Null unless computers play every seat. @param {Display} display */
export function pauseButton({ screen: { is_paused }, dispatch }) {
  if (is_paused === null) return null;
  const label = is_paused ? t("pause-end") : t("pause");
  return html`
    <button class="round" data-pause aria-label=${label} title=${label}
      @click=${() => dispatch({ type: "pause", isPaused: !is_paused })}>
      ${icon(is_paused ? "play" : "pause")}
    </button>`;
}

/** @param {Display} display */
export function stepButton({ mode, screen, dispatch }) {
  if (mode.name !== "waiting" || !screen.is_paused) return nothing;
  return html`
    <button class="primary" data-step data-focus @click=${() => dispatch({ type: "step" })}>
      ${icon("last")}${t("replay-forward")}
    </button>`;
}
