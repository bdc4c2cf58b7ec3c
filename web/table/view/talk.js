// What the table says beside its buttons: the last event or a tip, and the prompt.
// No space follows a part that comes and goes: lit-html loses its place if a translator replaces it.

import { html, nothing } from "lit-html";
import { t } from "../../platform/language/texts.js";
import { iconButton } from "../../platform/ui/icons.js";
import { readAloudButton } from "./read-aloud.js";
import { figures, section } from "./sections.js";
import { askingLesson, prompt } from "./words.js";

/** @import { Display } from "../types.js" */

/** A table for a child who cannot read, while it is being played. @param {Display} display */
export const picturedOf = ({ mode, words }) =>
  ["over", "replay"].includes(mode.name) ? null : words.pictured;

/** @param {Display} display @param {() => string} afterword */
export function talk(display, afterword) {
  const { mode, screen, lesson, remark, chosen, acting, text, picture, dispatch } = display;
  const told = text(display.words.journal.at(-1)?.text);
  const more = mode.name === "over" && !remark ? afterword() : "";
  const words = `${text(remark ?? prompt(display))} ${more}`.trim();
  const pictured = picturedOf(display);
  if (!lesson && !pictured) {
    const sheets = display.words.aside.filter(({ if_narrow }) => if_narrow === "show");
    return [
      sheets.map((part) => html`<div class="sheet-row">${section(display, part)}</div>`),
      html`<p class="story ${words ? "spare" : ""}" .textContent=${told}></p>`,
      html`<p class="prompt" .textContent=${words}></p>`,
    ];
  }
  // Where only one fits, a tip stands in the prompt's place until something is pressed or played.
  const hasTip = lesson && !lesson.is_prompt;
  const isHinting = screen.hint && !lesson?.with_hint;
  const isTipFirst = hasTip && !(remark || chosen || acting || isHinting || display.isNoting);
  const spare = isTipFirst ? "spare" : "";
  const tip = hasTip
    ? html`
      <div class="coach ${isTipFirst ? "" : "spare"}">
        ${readAloudButton(display, lesson.spoken ?? lesson.text)}
        <p .textContent=${text(lesson.text)}></p>
        ${iconButton("close", t("lesson-close"), () => dispatch({ type: "close-lesson" }))}
      </div>`
    : nothing;
  if (hasTip && !pictured) {
    return html`${tip}<p class="prompt ${spare}" .textContent=${words || told}></p>`;
  }
  const pictures = acting ? [] : (chosen?.selected?.pictures ?? pictured?.prompt);
  const said = [
    lesson?.face ? html`<img class="speaker" src=${picture(lesson.face)} alt="" />` : nothing,
    pictures ? html`<div class="in-pictures">${figures(display, pictures)}</div>` : nothing,
    html`<p class="prompt" .textContent=${words || told}></p>`,
    isTipFirst
      ? nothing
      : readAloudButton(display, askingLesson(display)?.spoken ?? (words || told)),
  ];
  return html`${tip}<div class="coach saying ${spare}">${said}</div>`;
}
