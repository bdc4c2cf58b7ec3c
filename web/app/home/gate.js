import { html, nothing } from "lit-html";
import { BOARDS } from "../../games/generated/boards.js";
import { keepFocus } from "../../platform/access/keyboard.js";
import { isFramed } from "../../platform/address.js";
import { t } from "../../platform/language/texts.js";
import { showPage } from "../../platform/page-state.js";
import { icon } from "../../platform/ui/icons.js";
import { svgUrl } from "../../table/canvas/pictures.js";

/** @import { Box, Markup } from "../../platform/types.js" */

/** The three pictures of each game's aim that have been fetched. @type {Map<string, string[]>} */
const aims = new Map();

/** Without the pictures, the wait shows the game's cover. @param {Box} box */
export async function loadAim({ name }) {
  const pictures = await BOARDS[name].aim().catch(() => null);
  if (pictures?.default) aims.set(name, pictures.default);
}

/** @param {Box | undefined} box @param {Markup} picture @param {Markup} below */
function show(box, picture, below) {
  const content = html`
    <main class="gate">
      <div class="gate-box">
        ${picture}
        <h1 tabindex="-1">${box ? t(`${box.name}-title`) : "Ludothèque"}</h1>
        ${below}
        ${
          isFramed
            ? html`<a class="button quiet" href=${location.href} target="_blank" rel="noopener">
                ${icon("tab")}${t("own-tab")}
              </a>`
            : nothing
        }
      </div>
    </main>`;
  keepFocus(showPage("gate", content, box && { game: box.name }));
}

/**
 * The page before a match: while it loads, or while the visitor decides whether to open it.
 * @param {Box | undefined} box @param {Markup} [buttons] @param {string} [about]
 */
export function showGate(box, buttons = nothing, about = "") {
  const cover = document.querySelector(`[data-box${box ? `="${box.name}"` : ""}] .cover`);
  const words = about || (box ? t(`${box.name}-tagline`) : t("tagline"));
  show(box, cover?.cloneNode(true), html`<p>${words}</p><div class="row">${buttons}</div>`);
}

/** The game's aim in three pictures, once they have been fetched. @param {Box} box */
export function aimList({ name }) {
  const steps = aims
    .get(name)
    ?.map((svg, n) => html`<li><img src=${svgUrl(svg)} alt="" />${t(`${name}-aim-${n + 1}`)}</li>`);
  return steps && html`<ol class="aim" data-aim>${steps}</ol>`;
}

/** Fills the wait for a new match with what a newcomer lacks. @param {Box | undefined} box */
export function showAim(box) {
  const aim = box && aimList(box);
  if (aim) show(box, nothing, aim);
  else showGate(box);
}
