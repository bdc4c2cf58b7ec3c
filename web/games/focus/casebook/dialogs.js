import { loadTexts } from "../../../platform/language/texts.js";
import { openCalendar } from "./calendar.js";
import { openCasebook } from "./casebook.js";
import { casebookTexts } from "./texts.js";
import "./casebook.css";

/** @param {"openCasebook" | "openCalendar"} name @param {import("../../../platform/types.js").Home} home */
export async function open(name, home) {
  await loadTexts(casebookTexts);
  if (document.querySelector("dialog[open]")) return;
  ({ openCasebook, openCalendar })[name](home).closed.then(() => {
    if (document.documentElement.dataset.screen === "home") home.refresh();
  });
}
