// The cases of past days. Any of them can still be played, so a missed day costs nothing.

import { html, nothing } from "lit-html";
import { t } from "../../../platform/language/texts.js";
import { sum } from "../../../platform/players/progress.js";
import { DAY_RECORDS } from "../../../platform/players/results.js";
import { findEntry } from "../../../platform/storage/shelf.js";
import { shareButton } from "../../../platform/ui/copy.js";
import { icon, iconButton } from "../../../platform/ui/icons.js";
import { ownProgress } from "./casebook.js";
import { dayName, dayParameters, dayState, daysAfter, noonOf, today } from "./days.js";
import { playButtons } from "./play-buttons.js";
import { sharedResult } from "./share.js";

/** @import { Try } from "../../../platform/players/progress.js" */
/** @import { Home } from "../../../platform/types.js" */

const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** @param {string} day */
const monthOf = (day) => day.slice(0, 7);

/** The weeks, from Monday, that touch a month. @param {string} month */
function weeksOf(month) {
  const first = `${month}-01`;
  const monday = daysAfter(first, -((noonOf(first).getUTCDay() + 6) % 7));
  return [0, 1, 2, 3, 4, 5]
    .map((week) => WEEK.map((day) => daysAfter(monday, 7 * week + day)))
    .filter((week) => week.some((day) => monthOf(day) === month));
}

/** @param {Try | undefined} first @param {string[]} kept The ids of the days' records. @param {Home} home */
function watchButton(first, kept, home) {
  const id = first?.isClosed && first.match;
  if (!id || !(findEntry(id) || kept.includes(id))) return nothing;
  const watch = async () =>
    findEntry(id) ? home.resume(id) : home.open(new Blob([(await DAY_RECORDS.fetch(id)) ?? ""]));
  return html`<button data-watch @click=${watch}>${icon("eye")}${t("replay")}</button>`;
}

/** A function that draws the calendar, which keeps its chosen day. @param {Home} home @param {() => void} refresh */
export function calendar(home, refresh) {
  /** @type {string[]} */
  let kept = [];
  DAY_RECORDS.fetchIds().then((ids) => {
    kept = ids;
    refresh();
  });
  let chosen = today();
  return () => {
    const { days } = ownProgress();
    const [month, result] = [monthOf(chosen), days[chosen]];
    const weeks = weeksOf(month);
    /** @param {string} day */
    const choose = (day) => () => {
      [chosen] = [day, today()].sort();
      refresh();
    };
    /** @param {string} day */
    const cell = (day) => {
      const number = noonOf(day).getUTCDate();
      if (monthOf(day) !== month) return nothing;
      if (day > today()) return number;
      const score = days[day] && sum(days[day].scores);
      return html`
          <button data-date=${day} ?data-played=${Boolean(days[day])} @click=${choose(day)}
            aria-pressed=${day === chosen} aria-current=${day === today() ? "date" : nothing}>
            <span aria-hidden="true">${number}</span>
            ${days[day] ? html`<b aria-hidden="true">${score}</b>` : nothing}
            <span class="unseen">${dayName(day)}, ${dayState(days[day])}</span>
          </button>`;
    };
    return html`
        <div class="month">
          ${iconButton("back", t("focus-month-before"), choose(daysAfter(`${month}-01`, -1)))}
          <h3 id="month" aria-live="polite">${dayName(chosen, { month: "long", year: "numeric" })}</h3>
          ${iconButton("forward", t("focus-month-after"), choose(`${monthOf(daysAfter(`${month}-28`, 4))}-01`))}
        </div>
        <table class="calendar" aria-labelledby="month">
          <tr>${weeks[0].map((day) => html`<th scope="col">${dayName(day, { weekday: "short" })}</th>`)}</tr>
          ${weeks.map((week) => html`<tr>${week.map((day) => html`<td>${cell(day)}</td>`)}</tr>`)}
        </table>
        <p role="status">
          <strong>${dayName(chosen)}.</strong>
          ${result ? t("focus-day-first", { score: sum(result.scores) }) : t("focus-day-waiting")}
        </p>
        ${watchButton(result, kept, home)}
        ${result ? shareButton(sharedResult(chosen, result)) : nothing}
        ${playButtons(dayParameters(chosen, result), home)}`;
  };
}
