import { html, nothing } from "lit-html";
import { CASES } from "../../../generated/focus/cases.js";
import { t } from "../../../platform/language/texts.js";
import { MOST_STARS, sum } from "../../../platform/players/progress.js";
import { openDialog } from "../../../platform/ui/dialog.js";
import { cover } from "./cover.js";
import { fileButtons } from "./file.js";
import { playButtons, playerChooser } from "./player-chooser.js";
import { currentPlayer } from "./players.js";
import { goalList, starRow } from "./stars.js";

/** @import { Home } from "../../../platform/types.js" */

const CHAPTERS = [...new Set(CASES.map(({ chapter }) => chapter))];

/** @param {typeof CASES[number]} entry @param {Home} home */
function openCase(entry, home) {
  const won = currentPlayer().stars[entry.name] ?? 0;
  openDialog(
    () => t(`focus-case-${entry.name}`),
    () => html`
      ${cover(entry)}
      <p class="case-story">${t(`focus-story-${entry.name}`)}</p>
      <p class="small">${t(`focus-chapter-${entry.chapter}.about`)}</p>
      ${goalList(entry.goals.map((goal, index) => ({ ...goal, won: index < won })))}
      ${playButtons({ game: "focus", casebook: entry.name }, home)}`,
  );
}

/** No case is locked: the first without a star is only pointed out. @param {Home} home */
export function openCasebook(home) {
  return openDialog(
    () => t("focus-casebook"),
    ({ refresh }) => {
      const { stars } = currentPlayer();
      const next = CASES.find(({ name }) => !stars[name]);
      const won = sum(CASES.map(({ name }) => stars[name] ?? 0));
      /** @param {typeof CASES[number]} entry */
      const tile = (entry) => html`
        <li>
          <button class="case" data-case=${entry.name} ?data-milestone=${entry.isMilestone}
            aria-haspopup="dialog" aria-current=${entry === next ? "step" : nothing}
            @click=${() => openCase(entry, home)}>
            ${cover(entry)}
            <b class="case-number">${CASES.indexOf(entry) + 1}</b>
            <span class="case-title">${t(`focus-case-${entry.name}`)}</span>
            ${entry.isMilestone ? html`<small>${t("focus-milestone")}</small>` : nothing}
            ${entry === next ? html`<small class="case-next">${t("focus-case-next")}</small>` : nothing}
            ${starRow(stars[entry.name] ?? 0)}
          </button>
        </li>`;
      return html`
        ${playerChooser(refresh)}
        <label class="star-total">
          ${t("focus-stars-total", { count: won, total: CASES.length * MOST_STARS })}
          <progress max=${CASES.length * MOST_STARS} .value=${won}></progress>
        </label>
        ${CHAPTERS.map(
          (chapter) => html`
            <h3 class="chapter">${t(`focus-chapter-${chapter}`)}</h3>
            <ol class="cases">${CASES.filter((entry) => entry.chapter === chapter).map(tile)}</ol>`,
        )}
        ${fileButtons(refresh)}`;
    },
  );
}
