import { html, nothing } from "lit-html";
import { sound } from "../../platform/access/sounds.js";
import { t } from "../../platform/language/texts.js";
import { painted } from "../../platform/page-state.js";
import { openDialog } from "../../platform/ui/dialog.js";
import { icon } from "../../platform/ui/icons.js";
import { svgUrl } from "../../table/canvas/pictures.js";
import { Surface } from "../../table/canvas/surface.js";
import { linger } from "../../table/pace.js";
import { arrange } from "./arrangement.js";
import { prepareCards } from "./cards.js";
import { earlierTry, recordMove } from "./casebook/recording.js";
import { goalList } from "./casebook/stars.js";
import { controls, prompt } from "./controls.js";
import { deskModelOf } from "./desk-model.js";
import { DeskPictures } from "./desk-pictures.js";
import { PORTRAITS, partner } from "./detectives.js";
import { ending } from "./ending.js";
import { lesson } from "./lessons.js";
import { memo } from "./memo.js";
import { moodOf } from "./mood.js";
import { reasonText } from "./names.js";
import { notebook, scoreSheet } from "./notebook.js";
import { forgetFinishedRound, mayTakeNotes, suspects, toggleSuspect } from "./notes.js";
import { overlay } from "./overlay.js";
import { FONT, Painter } from "./painter.js";
import { narrate, status, words } from "./words.js";
import "./casebook/casebook.css";
import "./focus.css";

/** @import { Pen } from "../../table/canvas/surface.js" */
/** @import { Acting, Board, GamePage } from "../../table/types.js" */
/** @import { FocusHint, FocusScreen } from "../../generated/focus/protocol.js" */
/** @import { DeskModel, FocusDisplay, Noting } from "./types.js" */

/** The far tray's seat, then the near one's: that of a player who has the screen alone. @param {FocusDisplay} display */
function trayOwners(display) {
  const { viewer, players } = display.screen;
  const near = viewer ?? players[players.length - 1].seat;
  return [partner(display, near), near];
}

/** @param {FocusDisplay} display */
const accountsOf = ({ screen, acting }) => (acting ? [] : Object.entries(screen.accounts));

/** The detective's desk. @implements {Board<FocusScreen>} */
class FocusBoard {
  #pictures = new DeskPictures(() => this.#display && this.#surface.invalidate());
  #painter = new Painter(this.#pictures.byName);
  #surface;
  #redraw;
  /** The last that was given to draw. @type {FocusDisplay | null} */
  #display = null;
  /** @type {{ card: number, progress: number } | null} */
  #flight = null;
  /** @type {{ card: number, progress: number } | null} */
  #shake = null;
  #isNoting = false;
  #dealing = 1;
  #revealing = 1;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#surface = new Surface((pen) => this.#paint(pen), redraw);
    this.#redraw = redraw;
    this.canvas = this.#surface.canvas;
  }

  /** @param {FocusScreen} screen */
  async prepare({ view, result }) {
    const cards = (result && view.last_round?.dealt) || view.dealt;
    await prepareCards(view.options, [...new Set([...cards, ...view.dealt])]);
    // A font that does not come leaves the device's own in its place.
    await Promise.all([
      this.#pictures.load(cards),
      document.fonts.load(`700 1em ${FONT}`).catch(() => {}),
    ]);
    // The next round's pictures come while the result is read.
    if (result) painted().then(() => this.#pictures.load(view.dealt));
  }

  /** @param {FocusDisplay} display */
  draw(display) {
    if (this.#display?.mode.name === "result" && display.mode.name !== "result") this.#deal();
    const isAsked = display.chosen || display.screen.hint !== this.#display?.screen.hint;
    if (isAsked || !mayTakeNotes(display.screen) || display.view.phase === "answering") {
      this.#isNoting = false;
    }
    this.#display = display;
    this.#surface.invalidate();
  }

  /** @param {Acting<FocusScreen>} acting @param {FocusDisplay} display */
  async animate({ event }, { screen, view }) {
    if (event.kind === "take") {
      sound("card");
      await this.#surface.tween(650, (progress) => {
        this.#flight = { card: event.card, progress };
      });
      if (!screen.viewer) await linger(350);
    } else if (event.kind === "spared") {
      sound("bad");
      await this.#surface.tween(700, (progress) => {
        this.#shake = { card: event.card, progress };
      });
      await linger(1200);
    } else if (event.kind === "reveal") {
      if (view.rounds > 1) sound(event.score ? "good" : "bad");
      await this.#surface.tween(800, (progress) => {
        this.#revealing = progress;
      });
    } else {
      sound("tap");
      await linger(450);
    }
  }

  /** @param {FocusDisplay} display */
  overlay(display) {
    const model = deskModelOf(display);
    const desk = this.#arrange(model);
    return desk
      ? overlay(display, model, desk, trayOwners(display), this.#noting(display))
      : nothing;
  }

  /** @param {FocusDisplay} display */
  controls(display) {
    if (!deskModelOf(display).reveal) return controls(display, this.#noting(display));
    const explainers = accountsOf(display).map(([seat, account]) => {
      const title = () => t("focus-explains", { name: display.name(seat) });
      const open = () => openDialog(title, () => notebook(display, seat, account));
      return html`<button class="unless-aside" @click=${open}>${icon("book")}${title()}</button>`;
    });
    const { stars, outcome } = display.view;
    const sheet = stars && outcome ? goalList(stars, true) : scoreSheet(display);
    return html`
      <div class="unless-aside sheet-row">${sheet}</div>
      ${explainers}${controls(display, this.#noting(display))}`;
  }

  /** @param {FocusDisplay} display */
  aside = (display) => html`
    ${scoreSheet(display)} ${deskModelOf(display).reveal && !(display.view.stars && display.view.outcome) ? nothing : memo(display)}
    ${accountsOf(display).map(
      ([seat, account]) => html`
        <h2>${t("focus-explains", { name: display.name(seat) })}</h2>
        ${notebook(display, seat, account)}`,
    )}`;

  /** @param {FocusDisplay} display */
  prompt = (display) => (this.#isNoting ? t("focus-notes-ask") : prompt(display));
  status = status;
  lesson = lesson;
  ending = ending;
  narrate = narrate;
  /** @param {FocusDisplay} display */
  words = (display) => words(display, deskModelOf(display));
  /** @param {FocusDisplay} _ @param {FocusHint} advice */
  hintText = (_, advice) => reasonText(advice);
  /** @param {string} seat */
  portrait = (seat) => svgUrl(PORTRAITS[seat] ?? "");
  destroy = () => this.#surface.destroy();

  /** @param {FocusDisplay} display @returns {Noting} */
  #noting({ screen }) {
    return {
      isOn: this.#isNoting,
      toggle: () => {
        this.#isNoting = !this.#isNoting;
        this.#redraw();
      },
      mark: (card) => {
        sound("tap");
        toggleSuspect(screen, card);
        this.#redraw();
      },
    };
  }

  /** @param {DeskModel} model */
  #arrange(model) {
    const { width, height } = this.#surface;
    return width && height ? arrange(width, height, model) : null;
  }

  /** @param {Pen} pen */
  #paint(pen) {
    const display = this.#display;
    const model = display && deskModelOf(display);
    const desk = model && this.#arrange(model);
    if (!display || !model || !desk) return;
    const places = display.offers.flatMap(({ facts: { card } }) =>
      card ? [model.dealt.indexOf(card)] : [],
    );
    this.#painter.paint(pen, {
      desk,
      model,
      owners: trayOwners(display).map((seat) => ({
        seat,
        name: display.name(seat),
        mood: moodOf(seat, {
          event: display.log.at(-1),
          isActing: Boolean(display.acting),
          isAwaited: display.view.to_move.includes(seat),
        }),
        isActive: !model.reveal && display.view.to_move.includes(seat),
        hasHandUp: display.frame.raised_by === seat,
      })),
      selected: display.chosen?.facts.cards ?? [],
      sideCalls: places.length > 0 && places.every((place) => place >= model.gridSize),
      suspects: model.reveal ? [] : suspects(display.screen),
      shake: this.#shake,
      flight: this.#flight,
      dealing: this.#dealing,
      revealing: this.#revealing,
    });
  }

  #deal() {
    this.#flight = null;
    this.#surface.tween(700, (progress) => {
      this.#dealing = progress;
    });
  }
}

/** @type {GamePage<FocusScreen>} */
export default {
  createBoard: (redraw) => new FocusBoard(redraw),
  onMove(screen) {
    recordMove(screen);
    forgetFinishedRound(screen);
  },
  isPractice: (screen) => Boolean(earlierTry(screen)),
};
