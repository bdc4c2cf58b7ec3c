import { html, nothing } from "lit-html";
import { keepFocus } from "../../platform/access/keyboard.js";
import { isFramed, isKiosk } from "../../platform/address.js";
import { t } from "../../platform/language/texts.js";
import { showPage } from "../../platform/page-state.js";
import { pictureUrl } from "../../platform/pictures.js";
import { icon } from "../../platform/ui/icons.js";

/** @import { Box, Markup } from "../../platform/types.js" */

/** @param {Box | undefined} box @param {Markup} picture @param {Markup} below */
function show(box, picture, below) {
  const content = html`
    <main class="gate">
      <div class="gate-box" ?data-wide=${picture === nothing}>
        ${picture}
        <h1 tabindex="-1">${box ? t(`${box.name}-title`) : "Ludothèque"}</h1>
        ${below}
        ${
          isFramed && !isKiosk
            ? html`<a class="button quiet" href=${location.href} target="_blank" rel="noopener">
                ${icon("tab")}${t("own-tab")}
              </a>`
            : nothing
        }
      </div>
    </main>`;
  keepFocus(showPage("gate", content, box && { game: box.name }));
}

/** A copy of the picture on a game's box, or on the first box. @param {Box | undefined} box */
export const coverOf = (box) =>
  document.querySelector(`[data-box${box ? `="${box.name}"` : ""}] .cover`)?.cloneNode(true);

/**
 * The page before a match: while it loads, or while the visitor decides whether to open it.
 * @param {Box | undefined} box @param {Markup} [buttons] @param {string} [about]
 */
export function showGate(box, buttons = nothing, about = "") {
  const words = about || (box ? t(`${box.name}-tagline`) : t("tagline"));
  const below = html`
    <p id="gate-words">${words}</p>
    <div class="row" role="group" aria-labelledby="gate-words">${buttons}</div>`;
  show(box, coverOf(box), below);
}

/** The game's aim in three pictures, if it has them. @param {Box} box */
export function aimList({ name, hasAim }) {
  if (!hasAim) return undefined;
  const steps = ["aim-1", "aim-2", "aim-3"].map(
    (aim) => html`<li><img src=${pictureUrl(name, aim)} alt="" />${t(`${name}-${aim}`)}</li>`,
  );
  return html`<ol class="aim" data-aim>${steps}</ol>`;
}

/** Fills the wait for a new match with what a newcomer lacks. @param {Box | undefined} box */
export function showAim(box) {
  const aim = box && aimList(box);
  if (aim) show(box, nothing, aim);
  else showGate(box);
}
