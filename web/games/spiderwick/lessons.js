import { t } from "../../platform/language/texts.js";
import { isNew } from "../../platform/storage/lessons.js";
import { storyLines } from "./story.js";

/** @import { Lesson } from "../../table/types.js" */
/** @import { SpiderwickDisplay } from "./types.js" */

/** What the guided match is teaching at this moment. @param {SpiderwickDisplay} display */
function guidedTopic({ view: { phase, figures, guide, door_open } }) {
  if (phase === "turning" || phase === "retreating") return phase;
  if (figures.jared.indoors) {
    if (door_open) return "door";
    return phase === "rolling" ? "search" : "steps";
  }
  if (guide !== "jared") return "chase";
  return phase === "rolling" ? "race" : "trail";
}

/** @param {SpiderwickDisplay} display @returns {Lesson | null} */
function storyLesson(display) {
  const { view, screen, parameters } = display;
  const isOpening = view.turn <= screen.players.length && view.phase !== "walking";
  if (!isOpening || screen.secret || !isNew("spiderwick-story")) return null;
  const side = view.figures[screen.actor ?? ""]?.side ?? "goblins";
  const text = () =>
    parameters.tutorial ? t("spiderwick-guided-search") : t(`spiderwick-role-${side}`);
  const spoken = () => [...storyLines(display), text()].join(" ");
  return { id: "story", text, spoken, once: "spiderwick-story" };
}

/** @param {SpiderwickDisplay} display @returns {Lesson | null} */
export function lesson(display) {
  const { view, parameters, next } = display;
  const opening = storyLesson(display);
  if (opening) return opening;
  const isGuided = Boolean(parameters.tutorial);
  const withHint = isGuided && next.length > 1;
  const hasSeenCage = view.log.some(({ kind }) => kind === "cage-won" || kind === "cage-spent");
  const due = [
    view.phase === "fighting" && "fight",
    view.phase === "holder" && "holder",
    view.phase === "walking" && !view.door_open && !isGuided && "tokens",
    (view.phase === "cage" || (view.phase === "rolling" && hasSeenCage)) && "cage",
  ].find((topic) => topic && (isNew(`spiderwick-${topic}`) || (isGuided && topic === "fight")));
  if (due) {
    return { id: due, text: () => t(`spiderwick-lesson-${due}`), once: `spiderwick-${due}` };
  }
  const topic = isGuided && guidedTopic(display);
  return topic ? { id: topic, text: () => t(`spiderwick-guided-${topic}`), withHint } : null;
}
