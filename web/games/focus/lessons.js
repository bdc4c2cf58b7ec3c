import { t } from "../../platform/language/texts.js";
import { isNew } from "../../platform/storage/lessons.js";
import { sum } from "./casebook/progress.js";
import { earlierTry } from "./casebook/recording.js";
import { goalText } from "./casebook/stars.js";
import { partner } from "./detectives.js";
import { narrate, whyWrong } from "./words.js";

/** @import { Lesson } from "../../table/types.js" */
/** @import { FocusDisplay } from "./types.js" */

/** The guided match has one lesson for each of the player's first picks. */
const GUIDED_STEPS = 5;
const HINTED_STEPS = 2;

/** @param {FocusDisplay} display @returns {Lesson | null} */
export function lesson(display) {
  const { view, screen, parameters } = display;
  const seat = screen.actor ?? "";
  const picks = view.clues[seat]?.length ?? 0;
  const last = display.log.at(-1);
  if (last?.kind === "spared") {
    const text = () => `${narrate(display, last)} ${whyWrong(display)}`;
    return parameters.tutorial ? { id: `spared-${last.card}`, text } : null;
  }
  if (parameters.tutorial) {
    const step = Math.min(picks + 1, GUIDED_STEPS);
    const text = () => t(`focus-guide-${step}`, { name: display.name(partner(display, seat)) });
    return { id: `guide-${step}`, text, withHint: step <= HINTED_STEPS };
  }
  const isOpening = view.round === 1 && view.phase === "picking";
  const first = isOpening && !picks && earlierTry(screen);
  if (first)
    return { id: "practice", text: () => t("focus-day-first", { score: sum(first.scores) }) };
  const due = [
    view.options.mode === "junior" && "junior",
    view.options.mode === "base" && view.chances_left === undefined && "base",
    view.options.secrets === 2 && "mycroft",
    display.next.some(({ facts }) => facts.kind === "raise") && "sherlock",
    view.phase === "answering" && "answer",
    view.phase === "pointing" && "point",
  ].find((topic) => topic && isNew(`focus-${topic}`));
  if (due) return { id: due, text: () => t(`focus-lesson-${due}`), once: `focus-${due}` };
  return isOpening ? caseLesson(display, picks) : null;
}

/** A case's story comes with the first pick, and its stars with the second. @param {FocusDisplay} display @param {number} picks @returns {Lesson | null} */
function caseLesson({ view: { stars, options } }, picks) {
  if (!stars || picks > 1) return null;
  if (!picks)
    return {
      id: "story",
      text: () =>
        `${t(`focus-case-${options.casebook}`)} — ${t(`focus-story-${options.casebook}`)}`,
    };
  return {
    id: "goals",
    text: () => t("focus-goals-are", { goals: stars.map(goalText).join(" · ") }),
  };
}
