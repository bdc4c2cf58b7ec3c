// Sentences are set as `textContent`, which also replaces whatever a translator has put there.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { followArrow } from "../../platform/access/keyboard.js";
import { t } from "../../platform/language/texts.js";
import { icon, iconButton } from "../../platform/ui/icons.js";
import { openSending } from "../dialogs/sharing.js";
import { curtain, curtainControls } from "./curtain.js";
import { confetti, endingControls } from "./ending.js";
import { headline, prompt, seatOfMoment } from "./headline.js";
import { pauseButton, stepButton } from "./pausing.js";
import { readAloudButton } from "./read-aloud.js";
import { replayControls } from "./replay.js";

/** @import { Actions, Board, Display } from "../types.js" */

/** @param {Display} display @param {Actions} actions */
function sendButton(display, actions) {
  const { recipient } = display.screen;
  if (!recipient) return nothing;
  const name = display.name(recipient);
  return html`
    <button class="primary" data-send data-focus @click=${() => openSending(display, actions)}>
      ${icon("send")}${t("send", { name })}
    </button>`;
}

/** @param {Display} display @param {Board} board @param {Actions} actions */
function controls(display, board, actions) {
  const { mode } = display;
  switch (mode.name) {
    case "replay":
      return replayControls(display, mode.wanted, mode.end.moves);
    case "acting":
      return display.offers.length ? board.controls(display) : nothing;
    case "curtain":
      return curtainControls(display);
    case "sending":
      return [sendButton(display, actions), board.controls(display)];
    case "over":
      return [
        sendButton(display, actions),
        endingControls(display, board, actions),
        board.controls(display),
      ];
    default:
      return [stepButton(display), board.controls(display)];
  }
}

/** @param {Display} display @param {Board} board @param {Actions} actions @param {string} told The last event. */
function talk(display, board, actions, told) {
  const { lesson, remark, dispatch } = display;
  const words = remark?.() ?? prompt(display, board, actions.ranking?.());
  if (!lesson) {
    return html`<p class="story" .textContent=${told}></p><p class="prompt" .textContent=${words}></p>`;
  }
  return html`
    <div class="coach">
      ${readAloudButton(display, lesson)}
      <p .textContent=${lesson.text()}></p>
      ${iconButton("close", t("lesson-close"), () => dispatch({ type: "close-lesson" }))}
    </div>
    <p class="prompt" .textContent=${words || told}></p>`;
}

/** An onlooker has no move to be helped with, nor has the reader of a result. @param {Display} display */
const hintButton = ({ screen, dispatch }) =>
  screen.seats.length && !screen.result
    ? iconButton("hint", t("hint"), () => dispatch({ type: "hint" }))
    : nothing;

/** Keeps a button down until the rules have answered, which takes a while on an old tablet. @param {Event} click */
function holdDown({ target }) {
  const button = target instanceof Element ? target.closest("[data-pending] button") : null;
  button?.toggleAttribute("data-held", true);
}

/** @param {Display} display @param {Board} board @param {Actions & { menu(): void }} actions */
export function layout(display, board, actions) {
  const { mode, screen, dispatch } = display;
  const face = seatOfMoment(display);
  const story = display.log.map((event) => board.narrate(display, event)).filter(Boolean);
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
      @keydown=${onKey} @click=${holdDown}>
      <div class="bar">
        ${iconButton("menu", t("menu"), actions.menu)}
        <h1 tabindex="-1">
          ${face ? html`<img src=${board.portrait(face)} alt="" />` : nothing}
          <span>
            <span .textContent=${headline(display, board)}></span>
            <small .textContent=${board.status?.(display) ?? ""}></small>
          </span>
        </h1>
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
        ${curtain(display, board)} ${confetti(display)}
      </div>
      <div class="panel">
        <div class="aside" tabindex="0" role="group" aria-label=${t("journal")}>
          ${board.aside?.(display)}
          <ol class="journal">
            ${story.slice(-9, -1).map((line) => html`<li .textContent=${line}></li>`)}
          </ol>
        </div>
        <div class="talk">${talk(display, board, actions, story.at(-1) ?? "")}</div>
        <div class="controls" @keydown=${followArrow}>
          ${keyed(moment, controls(display, board, actions))}
        </div>
      </div>
      <section class="unseen" aria-labelledby="words">
        <h2 id="words">${t("words")}</h2>
        ${board.words(display)}
      </section>
    </main>`;
}
