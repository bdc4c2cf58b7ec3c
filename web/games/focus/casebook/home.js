// What Focus's box on the first screen shows of the player's progress. The dialogs load on demand.

import { html, render } from "lit-html";
import { hasText, loadTexts, t } from "../../../platform/language/texts.js";
import { sum } from "../../../platform/players/progress.js";
import { entries } from "../../../platform/storage/shelf.js";
import { notify } from "../../../platform/ui/notices.js";
import { dayName, dayState, daysAfter, today } from "./days.js";
import { currentPlayer } from "./players.js";
import { casebookTexts } from "./texts.js";

/** @import { Home } from "../../../platform/types.js" */

const WEEK = [-6, -5, -4, -3, -2, -1, 0];

/** @param {any} summary */
const caseOf = (summary) => summary?.view.options?.casebook;

/** @param {any} summary */
export function matchTitle(summary) {
  const title = `focus-case-${caseOf(summary)}`;
  if (hasText(title)) return t(title);
  return (summary.progress ?? summary.frame)?.day
    ? t("focus-day")
    : String(summary.view.options?.deck?.title ?? "");
}

/** @param {HTMLElement} box @param {Home} home */
export function showProgress(box, home) {
  const { name, days, stars } = currentPlayer();
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLElement} */ (box.querySelector(selector));
  /** @param {"openCasebook" | "openCalendar"} dialog */
  const opening = (dialog) => () =>
    import("./dialogs.js")
      .then((dialogs) => dialogs.open(dialog, home))
      .catch(() => notify("address", () => t("focus-not-loaded")));

  // The list of saved matches is drawn again once the cases' titles have come.
  if (entries().some(({ summary }) => caseOf(summary))) loadTexts(casebookTexts).catch(() => {});

  const played = days[today()];
  part("[data-day] small").textContent = dayState(played);
  part("[data-day]").toggleAttribute("data-played", Boolean(played));
  const count = t("focus-star-count", { count: sum(Object.values(stars)) });
  part("[data-casebook] small").textContent = name ? `${name} · ${count}` : count;
  part("[data-casebook]").onclick = opening("openCasebook");
  part("[data-calendar]").onclick = opening("openCalendar");
  const week = WEEK.map((back) => daysAfter(today(), back)).map(
    (day) => html`<i ?data-played=${Boolean(days[day])}>${dayName(day, { weekday: "narrow" })}</i>`,
  );
  render(week, part("[data-calendar] .week"));
}
