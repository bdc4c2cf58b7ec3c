// Sentences are set as `textContent`, which also replaces whatever a translator has put there.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { followArrow } from "../../platform/access/keyboard.js";
import { t } from "../../platform/language/texts.js";
import { icon, iconButton } from "../../platform/ui/icons.js";
import { choices, narrowAside } from "./buttons.js";
import { curtain } from "./curtain.js";
import { endingControls, finale, hasScene } from "./ending.js";
import { pauseButton, stepButton } from "./pausing.js";
import { readAloudButton } from "./read-aloud.js";
import { replayControls } from "./replay.js";
import { section } from "./sections.js";
import { closeVoteButton, turnout } from "./votes.js";
import { prompt, recipientOf, tableInWords } from "./words.js";

/** @import { Actions, Board, Display } from "../types.js" */

/** @typedef {Actions & { menu(): void, send(): void, afterword(): string, result(): string | undefined }} PageActions */

/** @param {Display} display @param {PageActions} actions */
function sendButton(display, actions) {
  if (!display.screen.recipient) return nothing;
  return html`
    <button class="primary" data-send data-focus @click=${actions.send}>
      ${icon("send")}${t("send", recipientOf(display))}
    </button>`;
}

/** @param {Display} display @param {Board} board @param {PageActions} actions */
function controls(display, board, actions) {
  const { mode } = display;
  const own = () => board.controls?.(display) ?? choices(display);
  switch (mode.name) {
    case "replay":
      return replayControls(display, mode.wanted, mode.end.moves);
    case "acting":
      return display.offers.length ? own() : nothing;
    case "curtain":
      return choices(display);
    case "sending":
      return [sendButton(display, actions), own()];
    case "over":
      return [sendButton(display, actions), endingControls(display, actions), narrowAside(display)];
    default:
      return [stepButton(display), closeVoteButton(display), narrowAside(display), own()];
  }
}

/** @param {Display} display @param {PageActions} actions @param {string} told The last event. */
function talk(display, actions, told) {
  const { mode, lesson, remark, text, dispatch } = display;
  const more = mode.name === "over" && !remark ? actions.afterword() : "";
  const words = `${text(remark ?? prompt(display))} ${more}`.trim();
  if (!lesson) {
    return html`<p class="story" .textContent=${told}></p><p class="prompt" .textContent=${words}></p>`;
  }
  return html`
    <div class="coach">
      ${readAloudButton(display, lesson)}
      <p .textContent=${text(lesson.text)}></p>
      ${iconButton("close", t("lesson-close"), () => dispatch({ type: "close-lesson" }))}
    </div>
    <p class="prompt" .textContent=${words || told}></p>`;
}

/** The reader of a result has no move to be helped with. @param {Display} display */
const hintButton = ({ screen, dispatch }) =>
  screen.has_hints && !screen.result
    ? iconButton("hint", t("hint"), () => dispatch({ type: "hint" }))
    : nothing;

/** Keeps a button down until the rules have answered, which takes a while on an old tablet. @param {Event} click */
function holdDown({ target }) {
  const button = target instanceof Element ? target.closest("[data-pending] button") : null;
  button?.toggleAttribute("data-held", true);
}

/** @param {Display} display @param {Board} board @param {PageActions} actions */
export function layout(display, board, actions) {
  const { mode, screen, words, text, dispatch } = display;
  const story = words.journal.slice(-9).map((entry) => text(entry.text));
  const hasEnded = mode.name === "over" || mode.name === "replay";
  const moment =
    mode.name === "replay" ? "" : [mode.name, screen.moves, screen.secret?.seat].join();
  /** @param {KeyboardEvent} event */
  const onKey = ({ key }) => {
    if (key === "Escape") dispatch({ type: display.chosen ? "cancel" : "cover" });
  };
  return html`
    <main class="table" data-game=${screen.game} data-mode=${mode.name}
      ?data-over=${mode.name === "over"} ?data-pending=${Boolean(display.pending)}
      ?data-scene=${hasScene(display)}
      ?data-projected=${(mode.name === "replay" ? mode.end : screen).is_projected}
      @keydown=${onKey} @click=${holdDown}>
      <div class="bar">
        ${iconButton("menu", t("menu"), actions.menu)}
        <h1 tabindex="-1">
          <img src=${display.picture(words.heading.face)} alt="" />
          <span>
            <span .textContent=${text(words.heading.headline)}></span>
            <small .textContent=${text(words.heading.status)}></small>
          </span>
        </h1>
        ${turnout(display)}
        ${
          hasEnded
            ? iconButton("home", t("all-games"), actions.home)
            : (pauseButton(display) ?? hintButton(display))
        }
      </div>
      <div class="stage" @pointerdown=${() => display.acting && dispatch({ type: "hurry" })}>
        ${board.canvas}
        <div class="overlay" role="group" aria-label=${t("board")} @keydown=${followArrow}>
          ${mode.name === "curtain" ? nothing : board.overlay(display)}
        </div>
        ${curtain(display)} ${finale(display)}
      </div>
      <div class="panel" ?data-coached=${Boolean(display.lesson)}>
        <div class="aside" tabindex="0" role="group" aria-label=${t("journal")}>
          ${words.aside.map((part) => section(display, part))}
          <ol class="journal">
            ${story.slice(0, -1).map((line) => html`<li .textContent=${line}></li>`)}
          </ol>
        </div>
        <div class="talk">${talk(display, actions, story.at(-1) ?? "")}</div>
        <div class="controls" @keydown=${followArrow}>
          ${keyed(moment, controls(display, board, actions))}
        </div>
      </div>
      <section class="unseen" aria-labelledby="words">
        <h2 id="words">${t("words")}</h2>
        ${tableInWords(display)}
      </section>
    </main>`;
}
