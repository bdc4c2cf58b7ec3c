import { html, nothing } from "lit-html";
import { LEVELS } from "../../generated/catalogue.js";
import { t } from "../../platform/language/texts.js";
import { knownName } from "../../platform/storage/names.js";
import { openDialog } from "../../platform/ui/dialog.js";
import { choiceField } from "../../platform/ui/fields.js";
import { nameField } from "../../platform/ui/name-field.js";
import { gameFields } from "../../table/questions.js";

/** @import { Box, Parameters } from "../../platform/types.js" */

/**
 * Choose modes, seats and names.
 * @param {Box} box @param {Parameters} given @param {(parameters: Parameters) => void} start
 * @param {string} [others] Who sits in each seat after the first, until the player says otherwise.
 */
export async function openSetup(box, given, start, others = "computer") {
  // With the host gone and no offline copy, the plain form still works.
  const questions = (await box.loadQuestions?.().catch(() => null)) ?? gameFields;
  const parameters = { ...given };
  /** @type {Record<string, string>} */
  const chosen = {};
  const kinds = () =>
    box.seats(parameters).map((seat, index) => chosen[seat] ?? (index ? others : "human"));

  /** @param {string} seat @param {number} index @param {() => void} refresh */
  function seatFields(seat, index, refresh) {
    const mayBeAway = box.byMessage && index > 0 && kinds()[0] === "human";
    const offered = ["human", "computer", "remote", ...(mayBeAway ? ["away"] : [])];
    if (!offered.includes(kinds()[index] ?? "")) chosen[seat] = "human";
    const kind = kinds()[index] ?? "";
    /** @param {number} choice */
    const choose = (choice) => {
      chosen[seat] = offered[choice] ?? "";
      refresh();
    };
    const labels = offered.map((name) => t(`kind-${name}`));
    return html`
      <div class="seat">
        ${choiceField(t(`${box.name}-seat-${seat}`), labels, offered.indexOf(kind), choose)}
        ${kind === "computer" || kind === "remote" ? nothing : nameField(box.name, seat, knownName(box.name, seat))}
      </div>`;
  }

  const levelField = () =>
    choiceField(
      t("level"),
      LEVELS.map((level) => t(`level-${level}`)),
      LEVELS.indexOf(parameters.level ?? "normal"),
      (index) => Object.assign(parameters, { level: LEVELS[index] }),
    );

  openDialog(
    () => t(`${box.name}-title`),
    ({ refresh }) => html`
      ${questions(box, parameters, refresh)}
      ${box.seats(parameters).map((seat, index) => seatFields(seat, index, refresh))}
      ${box.offersLevels && kinds().includes("computer") ? levelField() : nothing}
      <div class="dialog-foot">
        <button class="primary" @click=${() => start({ ...parameters, seats: kinds().join(",") })}>
          ${t("play")}
        </button>
      </div>`,
  );
  // Guests are told whose table it is, so the host must see where to give a name.
  if (others === "remote") document.querySelector(".seat")?.scrollIntoView({ block: "center" });
}
