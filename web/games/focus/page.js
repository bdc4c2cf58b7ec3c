// What Focus adds to its own page.

import { html } from "lit-html";
import { loadTexts, t } from "../../platform/language/texts.js";
import { pictureUrl } from "../../platform/pictures.js";
import { sum } from "../../platform/players/progress.js";
import { pageLink } from "../../platform/ui/page-link.js";
import { tile } from "../../platform/ui/tile.js";
import { leaf, openBook } from "./casebook/book.js";
import { ownProgress } from "./casebook/casebook.js";
import { cover } from "./casebook/cover.js";
import { dayParameters, dayState, today } from "./casebook/days.js";
import { caseParameters, FIRST_CLASSIC, nextCase } from "./casebook/next-case.js";
import { star } from "./casebook/stars.js";
import { casebookTexts } from "./casebook/texts.js";
import { showDecksOnBox } from "./decks/entry.js";
import "./casebook/casebook.css";

/** @import { Home, NextMatch, PageParts } from "../../platform/types.js" */

/** The guided match, then the casebook, then each day's case. @param {boolean} hasPlayed @returns {NextMatch | undefined} */
function next(hasPlayed) {
  const { stars, days, lessons } = ownProgress();
  if (!hasPlayed && !Object.keys({ ...stars, ...days }).length) {
    return { parameters: { game: "focus", tutorial: "1" }, title: t("focus-first-match") };
  }
  const entry = nextCase(stars);
  // The second chapter opens with a guided match, whose last step is this lesson.
  if (entry === FIRST_CLASSIC && !lessons["focus-asides"]) {
    return { parameters: { game: "focus", tutorial: "2" }, title: t("focus-chapter-base") };
  }
  if (entry) {
    const title = t(`focus-case-${entry.name}`);
    return { parameters: caseParameters(entry), title, picture: cover(entry) };
  }
  return days[today()] ? undefined : { parameters: dayParameters(today()), title: t("focus-day") };
}

/** @param {Home} home */
function tiles(home) {
  const { stars, days } = ownProgress();
  const [count, played] = [sum(Object.values(stars)), days[today()]];
  const book = html`<img src=${pictureUrl("focus", "casebook")} alt="" />${star(count > 0)}`;
  return html`
    <button data-casebook aria-haspopup="dialog" @click=${() => openBook(home)}>
      ${tile(book, t("focus-casebook"), t("focus-star-count", { count }))}
    </button>
    <button data-day ?data-played=${Boolean(played)} @click=${() => home.start(dayParameters(today(), ownProgress().days[today()]))}>
      ${tile(leaf(), t("focus-day"), dayState(played))}
    </button>`;
}

const links = () => pageLink("decks", t("focus-make-deck"), "button");

/** The rules of the published game. @type {PageParts["featured"]} */
const featured = [
  { id: "focus-mode-base", answers: {} },
  { id: "focus-mode-sherlock", answers: { mode: "sherlock" } },
];

/** @param {string} name */
const albumWords = (name) =>
  name === "first"
    ? { title: t("focus-album-first"), caption: "" }
    : { title: t(`focus-case-${name}`), caption: t(`focus-solution-${name}`) };

/** @returns {Promise<PageParts>} */
export async function pageParts() {
  await loadTexts(casebookTexts);
  const computer = pictureUrl("focus", "watson-glad");
  const footer = html`<div data-decks></div>`;
  return { computer, next, albumWords, featured, tiles, footer, links, onDrawn: showDecksOnBox };
}
