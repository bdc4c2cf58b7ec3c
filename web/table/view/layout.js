// Sentences are set as `textContent`, which also replaces whatever a translator has put there.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { followArrow } from "../../platform/access/keyboard.js";
import { t } from "../../platform/language/texts.js";
import { sitePicture } from "../../platform/pictures.js";
import { face } from "../../platform/ui/faces.js";
import { icon, iconButton } from "../../platform/ui/icons.js";
import { asideButtons, choices } from "./buttons.js";
import { curtain } from "./curtain.js";
import { endingControls, finale, hasScene } from "./ending.js";
import { journal } from "./journal.js";
import { pauseButton, stepButton } from "./pausing.js";
import { replayControls } from "./replay.js";
import { figures } from "./sections.js";
import { picturedOf, talk } from "./talk.js";
import { closeVoteButton, turnout } from "./votes.js";
import { recipientOf, tableInWords, wayBack } from "./words.js";

/** @import { Actions, Board, Display } from "../types.js" */

/** @typedef {Actions & { menu(): void, journal(): void, send(): void, afterword(): string, result(): string | undefined }} PageActions */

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
      return [
        sendButton(display, actions),
        endingControls(display, actions),
        asideButtons(display),
      ];
    default:
      return [stepButton(display), closeVoteButton(display), asideButtons(display), own()];
  }
}

/** @param {Display} display */
function status(display) {
  const [words, pictures] = [
    display.text(display.words.heading.status),
    picturedOf(display)?.status,
  ];
  return pictures?.length
    ? html`<small>${figures(display, pictures)}<span class="unseen">${words}</span></small>`
    : html`<small .textContent=${words}></small>`;
}

/** People who share a screen know their own faces best. @param {Display} display */
function headingFace({ screen, players, words: { heading }, picture }) {
  const player = players[screen.players.find((each) => each.face === heading.face)?.seat ?? ""];
  const isShared = screen.seats.length > 1;
  return isShared && player ? face(player) : html`<img src=${picture(heading.face)} alt="" />`;
}

/** Not for the reader of a result, nor while a hand points anyway. @param {Display} display */
const hintButton = ({ screen, lesson, dispatch }) =>
  screen.has_hints && !screen.result && !lesson?.with_hint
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
  const isProjected = (mode.name === "replay" ? mode.end : screen).is_projected;
  const hasEnded = mode.name === "over" || mode.name === "replay";
  const recent = hasEnded || mode.name === "curtain" ? undefined : board.recent?.(display);
  const sceneKind = words.ending?.picture ? "picture" : "awards";
  const moment =
    mode.name === "replay" ? "" : [mode.name, screen.moves, screen.secret?.seat].join();
  /** @param {KeyboardEvent} event */
  const onKey = ({ key }) => {
    if (key === "Escape") dispatch({ type: display.chosen ? "cancel" : "cover" });
  };
  return html`
    <main class="table" data-game=${screen.game} data-mode=${mode.name}
      ?data-over=${mode.name === "over"} ?data-pending=${Boolean(display.pending)}
      data-scene=${hasScene(display) ? sceneKind : nothing}
      ?data-projected=${isProjected} ?data-junior=${Boolean(words.pictured)}
      ?data-pictured=${Boolean(picturedOf(display))} ?data-taught=${Boolean(display.lesson)}
      ?data-hint-waits=${display.lesson?.hint_waits && !display.chosen}
      .style=${`--hand:url("${sitePicture("pointing")}")`}
      @keydown=${onKey} @click=${holdDown}>
      <div class="bar">
        ${iconButton("menu", t("menu"), actions.menu)}
        <h1 tabindex="-1">
          ${headingFace(display)}<span>
            <span .textContent=${text(words.heading.headline)}></span>
            ${status(display)}</span>
        </h1>
        <div class="notice-place" data-notices></div>
        ${turnout(display)}
        <button class="round" data-journal aria-haspopup="dialog" aria-label=${t("journal")}
          title=${t("journal")} @click=${actions.journal}>${icon("journal")}</button>
        ${
          hasEnded
            ? iconButton("home", wayBack(screen), actions.home)
            : (pauseButton(display) ?? hintButton(display))
        }
      </div>
      <div class="playing" role="group" aria-label=${t("board")}>
        <div class="stage" @pointerdown=${() => display.acting && dispatch({ type: "hurry" })}>
          ${board.canvas}
          <div class="focus-rest" tabindex="-1"></div>
          <div class="overlay" @keydown=${followArrow}>
            ${mode.name === "curtain" ? nothing : board.overlay(display)}
          </div>
          ${curtain(display)} ${finale(display)}
        </div>
        <div class="panel" ?data-coached=${Boolean(display.lesson)} ?data-recent=${Boolean(recent)}>
          ${isProjected ? html`<div class="aside" tabindex="0" role="group" aria-label=${t("journal")}>${journal(display)}</div>` : nothing}
          <div class="talk">
            <div class="notice-line">
              <div data-notices></div>
              <button aria-haspopup="dialog" aria-label=${t("notice-open")} @click=${actions.journal}>${icon("forward")}</button>
            </div>
            ${talk(display, actions.afterword)}</div>
          <div class="controls" @keydown=${followArrow}>
            ${recent} ${keyed(moment, controls(display, board, actions))}
          </div>
        </div>
      </div>
      <section class="unseen" aria-labelledby="words">
        <h2 id="words">${t("words")}</h2>
        ${tableInWords(display)}
      </section>
    </main>`;
}
