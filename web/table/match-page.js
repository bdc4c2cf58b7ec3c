// Joins a match's controller to the document: its board, its sounds and words, and its lessons.

import { announce, forgetAnnouncements } from "../platform/access/announcer.js";
import { keepFocus } from "../platform/access/keyboard.js";
import { sound } from "../platform/access/sounds.js";
import { hush, isSpeaking, setListener } from "../platform/access/speech.js";
import { refusalMessage } from "../platform/language/refusals.js";
import { onLanguage, say, t } from "../platform/language/texts.js";
import { showPage } from "../platform/page-state.js";
import { pictureUrl } from "../platform/pictures.js";
import { isNew, markLearned } from "../platform/players/lessons.js";
import { findPlayer } from "../platform/players/players.js";
import { playersAt } from "../platform/players/seats.js";
import { bestScore, practice } from "./afterword.js";
import { asksAll } from "./asking.js";
import { SharedBoard } from "./board/board.js";
import { MatchController } from "./controller.js";
import { openMenu } from "./dialogs/menu.js";
import { openSending, openSharing } from "./dialogs/sharing.js";
import { displayOf } from "./display.js";
import { forgetFinishedDeal } from "./notes.js";
import { endHurry, hurry, linger, scaled } from "./pace.js";
import { isSameMoment, teach } from "./state.js";
import { isWonHere } from "./view/ending.js";
import { openJournal } from "./view/journal.js";
import { layout } from "./view/layout.js";
import { squeeze } from "./view/squeeze.js";
import { askingLesson, prompt } from "./view/words.js";

/** @import { AnyScreen, Lesson } from "../generated/protocol.js" */
/** @import { Transport } from "./transport/types.js" */
/** @import { Acting, Actions, Board, Display, Extras, GamePage, Intent, State } from "./types.js" */

const HURRYING = ["hurry", "replay-to", "replay-by", "leave-replay"];

export class MatchPage {
  #game;
  /** @type {Board} */
  #board;
  /** @type {Extras} */
  #extras;
  #controller;
  #actions;
  #closed = new AbortController();
  #isShown = false;
  /** The number of the last event that has been announced. */
  #told = 0;
  #announced = "";
  /** @type {Pick<Display, "text" | "picture" | "dispatch">} */
  #tools;

  /** @param {GamePage} game @param {AnyScreen} screen @param {Transport} transport @param {Actions} actions */
  constructor(game, screen, transport, actions) {
    const redraw = () => this.redraw();
    const extras = game.createExtras?.(transport.askHost) ?? {};
    this.#game = game;
    this.#extras = extras;
    this.#actions = actions;
    this.#board = game.createBoard?.(redraw) ?? new SharedBoard(redraw, game.theme);
    this.#tools = {
      text: (text = "") => say(text, (id) => extras.message?.(id) ?? this.#nameFor(id)),
      picture: (name) => extras.picture?.(name) ?? pictureUrl(screen.game, name),
      dispatch: (intent) => this.#dispatch(intent),
    };
    this.#controller = new MatchController(screen, transport, {
      changed: (before) => this.#changed(before),
      prepare: (next) => this.prepare(next),
      animate: (acting) => this.#act(acting).finally(endHurry),
      think: (now) => this.#think(now),
      moved: forgetFinishedDeal,
      explain: refusalMessage,
    });
  }

  get display() {
    const { state } = this.#controller;
    const players = playersAt(this.#actions.seats(), state.screen.seats);
    return displayOf(state, { ...this.#tools, players });
  }

  /** An opening calls each seat by its own name, until Python has heard the players'. @param {string} message */
  #nameFor(message) {
    const { game, players } = this.#controller.state.screen;
    const unnamed = players.find(({ seat, name }) => !name && message === `${game}-seat-${seat}`);
    return (unnamed && findPlayer(this.#actions.seats()?.[unnamed.seat])?.name) || undefined;
  }

  /** Fetch what a screen needs: by default, the first. */
  async prepare(screen = this.#controller.state.screen) {
    await this.#extras.prepare?.(screen);
    await this.#board.prepare(screen, this.#tools.picture);
  }

  /** What a guest has asked for beside the match. @param {string} question */
  answer(question) {
    return this.#extras.answer?.(question) ?? null;
  }

  show() {
    const { signal } = this.#closed;
    const cover = () => this.display.screen.secret && this.#dispatch({ type: "cover" });
    signal.addEventListener(
      "abort",
      onLanguage(() => this.redraw()),
    );
    for (const type of ["dialogclosed", "notices"]) {
      addEventListener(type, () => this.redraw(), { signal });
    }
    // Whoever comes back to the device may not be the one who left it.
    addEventListener("blur", cover, { signal });
    document.addEventListener("visibilitychange", cover, { signal });
    this.#isShown = true;
    this.#told = this.display.words.journal.at(-1)?.n ?? 0;
    this.#listen();
    this.#teach();
    this.redraw();
    this.#announceTurn();
    this.#passOnAsking();
    this.#controller.start();
  }

  share() {
    return openSharing(this.display, this.#actions);
  }

  close() {
    this.#closed.abort();
    this.#controller.close();
    this.#board.destroy();
    this.#isShown = false;
    hush();
    setListener({ cannotRead: false, isOverheard: false });
    forgetAnnouncements();
  }

  /** @param {boolean} [moveFocus] Send the keyboard to what comes next. */
  redraw(moveFocus = false) {
    if (!this.#isShown) return;
    const [board, display] = [this.#board, this.display];
    const { mode, screen } = display;
    const actions = {
      ...this.#actions,
      menu: () => openMenu(this, this.#game, this.#actions),
      journal: () => openJournal(this),
      send: () => openSending(display, this.#actions),
      afterword: () => [practice(display), bestScore(display)].map(display.text).join(" "),
      result: () => this.#extras.share?.(display),
    };
    const content = () => layout(display, board, actions);
    board.draw(display);
    // The buttons over the canvas need its size, which it has only once it is in the page.
    if (!board.canvas.isConnected) {
      showPage("table", content());
      board.draw(display);
    }
    const { moves, view } = mode.name === "replay" ? mode.end : screen;
    const isActing = mode.name === "acting";
    const root = showPage("table", content(), {
      game: screen.game,
      moves: isActing ? document.documentElement.dataset.moves : String(moves),
      outcome: isActing ? undefined : view.outcome?.reason,
      curtain: mode.name === "curtain" ? screen.curtain?.seat : undefined,
      secret: screen.secret?.seat,
      pressed: display.pending ? "" : undefined,
    });
    if (!display.pending) root.querySelector("[data-held]")?.removeAttribute("data-held");
    // These lay the page out, which is wasted on a step that nobody will see.
    if (isActing && !scaled(1)) return;
    squeeze(root);
    keepFocus(root, moveFocus);
  }

  /** @param {Intent} intent */
  #dispatch(intent) {
    const { mode, lesson, acting, screen, remark, text } = this.display;
    if (HURRYING.includes(intent.type) && acting) hurry();
    if (intent.type !== "cover") hush();
    if (intent.type === "say" && intent.text === remark) announce(text(remark));
    if (intent.type === "close-lesson" && lesson?.once) markLearned(this.display, lesson.once);
    if (intent.type === "hint" && mode.name !== "choosing") {
      return this.#controller.dispatch({ type: "say", text: { id: "hint-not-now" } });
    }
    if (intent.type === "hint" && screen.hint) this.#repeatTurn();
    this.#controller.dispatch(intent);
  }

  /** @param {State} before */
  #changed(before) {
    const display = this.display;
    const { screen, mode, remark, chosen } = display;
    const isNewMoment = !isSameMoment(before.screen, screen) || before.mode.name !== mode.name;
    const hasSelected = mode.name === "choosing" && before.mode !== mode && chosen && !isNewMoment;
    this.#listen();
    if (isNewMoment && before.screen.secret) {
      hush();
      forgetAnnouncements();
    }
    const hasMoved = mode.name === "acting" || screen.moves !== before.screen.moves;
    if (hasMoved && before.lesson?.once) markLearned(display, before.lesson.once);
    if (hasSelected) sound("tap");
    if (mode.name === "over" && before.mode.name === "acting") {
      sound(isWonHere(screen) ? "win" : "card");
    }
    const isHalt = ["curtain", "secret", "result"].includes(mode.name);
    const offer = isNewMoment && this.#board.autoPress?.(display);
    if (offer) this.#controller.dispatch({ type: "press", offer });
    else if (isNewMoment && this.#isShown) this.#teach();
    const isPointed = display.lesson?.with_hint && screen.hint && !before.screen.hint;
    const isNext = isPointed || (hasSelected && chosen.selected?.confirm);
    this.redraw(Boolean(isNext) || (isNewMoment && isHalt));
    this.#announceEvents(before);
    if (remark && remark !== before.remark) announce(display.text(remark));
    else if (!remark) this.#announceTurn();
    if (screen !== before.screen) this.#passOnAsking();
  }

  /** The rules learn of the device's switch from the page, in each match and after each break. */
  #passOnAsking() {
    const isOn = asksAll();
    if (this.display.screen.asks_all === !isOn)
      this.#controller.dispatch({ type: "ask-all", isOn });
  }

  /** What answers a press may name a secret, which a child's voice must not tell another player. */
  #listen() {
    const { screen, words, remark, chosen } = this.display;
    const cannotRead = Boolean(words.pictured);
    const hasCompany = screen.players.every(({ kind }) => kind !== "computer");
    const mayTell = (screen.secret || screen.viewer) && (remark || chosen || screen.hint);
    setListener({ cannotRead, isOverheard: cannotRead && hasCompany && Boolean(mayTell) });
  }

  /** Choose the lesson for this moment. A guided match keeps its last one up between turns. */
  #teach() {
    const controller = this.#controller;
    const { display } = this;
    const { mode, screen, words, lesson: last } = display;
    const isChoosing = mode.name === "choosing";
    const earlier = screen.moves < screen.players.length && practice(display);
    /** @type {Lesson | undefined} */
    const due = earlier
      ? { id: "practice", text: earlier }
      : words.lessons.find(({ once }) => !once || isNew(display, once));
    const isKept = screen.is_guided && !screen.view.outcome;
    const lesson = (isChoosing ? due : isKept && last) || null;
    if (lesson !== last) controller.change(teach(controller.state, lesson));
    if (isChoosing && lesson?.with_hint) controller.dispatch({ type: "hint" });
  }

  /** @param {State} before */
  #announceEvents(before) {
    const { acting, words, text } = this.display;
    const isTold = acting || before.mode.name === "result";
    for (const entry of isTold ? words.journal : []) {
      if (entry.n > this.#told) announce(text(entry.text));
    }
    this.#told = words.journal.at(-1)?.n ?? 0;
  }

  #repeatTurn() {
    this.#announced = "";
    this.#announceTurn();
  }

  #announceTurn() {
    const { display } = this;
    const { mode, screen, lesson, chosen, pending, words, text } = display;
    const isQuiet = mode.name === "waiting" && !screen.is_paused;
    if (!this.#isShown || pending || isQuiet || ["acting", "replay"].includes(mode.name)) return;
    const hint = !lesson?.with_hint && screen.hint;
    const asked = `${text(words.ending?.caption)} ${text(prompt(display))}`.trim();
    const taught = text(lesson?.spoken ?? lesson?.text);
    const headline = text(words.heading.headline).replace(/[\p{L}\d]$/u, "$&.");
    const all = `${headline} ${taught} ${askingLesson(display) && !hint ? "" : asked}`;
    if (`${screen.moves} ${all}` === this.#announced) return;
    this.#announced = `${screen.moves} ${all}`;
    announce(chosen || hint ? asked : all);
    // A secret is shown unasked, but never spoken unasked, so say where to ask.
    const isFirst = screen.moves < screen.players.length && !chosen && !hint;
    const button = isFirst && screen.buttons.find(({ action }) => action.type === "say");
    if (button) announce(t("secret-on-request", { button: text(button.label) }), false);
  }

  /** @param {Acting} acting */
  async #act(acting) {
    if (acting.sound) sound(acting.sound);
    await this.#board.animate(acting, this.display);
    await linger(acting.holds);
  }

  /** @param {AnyScreen} screen */
  async #think(screen) {
    await linger(screen.automatic?.wait ?? 0);
    // Play waits for the voice, and for a player who has opened a dialog.
    // Players on other devices are kept waiting only while someone is being invited.
    const isLive = screen.players.some(({ kind }) => kind === "remote");
    const dialog = isLive ? "dialog[open] .lobby" : "dialog[open]";
    while (this.#isShown && (isSpeaking() || document.querySelector(dialog))) {
      await new Promise((done) => setTimeout(done, 200));
    }
  }
}
