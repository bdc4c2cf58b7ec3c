// Joins a match's controller to the document: its board, its sounds and words, and its lessons.

import { announce, forgetAnnouncements } from "../platform/access/announcer.js";
import { keepFocus } from "../platform/access/keyboard.js";
import { sound } from "../platform/access/sounds.js";
import { hush, isSpeaking } from "../platform/access/speech.js";
import { refusalText } from "../platform/language/refusals.js";
import { onLanguage, t } from "../platform/language/texts.js";
import { showPage } from "../platform/page-state.js";
import { markLearned } from "../platform/storage/lessons.js";
import { enterScore } from "../platform/storage/scores.js";
import { MatchController } from "./controller.js";
import { openMenu } from "./dialogs/menu.js";
import { openSharing } from "./dialogs/sharing.js";
import { displayOf } from "./display.js";
import { endHurry, hurry, linger, scaled } from "./pace.js";
import { isSameMoment, teach } from "./state.js";
import { headline, isWonHere, prompt } from "./view/headline.js";
import { layout } from "./view/layout.js";

/** @import { AnyScreen } from "../generated/protocol.js" */
/** @import { Transport } from "./transport/types.js" */
/** @import { Parameters } from "../platform/types.js" */
/** @import { Actions, GamePage, Intent, State } from "./types.js" */

const THINKING_TIME = 800;
const HURRYING = ["hurry", "replay-to", "replay-by", "leave-replay"];

export class MatchPage {
  #game;
  #board;
  #controller;
  #parameters;
  #actions;
  #closed = new AbortController();
  #isShown = false;
  /** The number of the last event that has been announced. */
  #told = 0;
  #announced = "";
  /** The guided match's hint is in sight, but is not read out: it may name the secret. */
  #isHintAsked = false;

  /**
   * @param {GamePage} game @param {AnyScreen} screen @param {Transport} transport
   * @param {Parameters} parameters @param {Actions} actions
   */
  constructor(game, screen, transport, parameters, actions) {
    this.#game = game;
    this.#parameters = parameters;
    this.#actions = actions;
    this.#board = game.createBoard(() => this.redraw());
    this.#controller = new MatchController(screen, transport, {
      changed: (before) => this.#changed(before),
      prepare: (next) => this.#board.prepare(next),
      animate: (acting) => this.#board.animate(acting, this.display).finally(endHurry),
      think: (now) => this.#think(now),
      moved: (now) => game.onMove?.(now),
      finished: (last) => this.#finished(last),
      explain: refusalText,
    });
  }

  get display() {
    const { state } = this.#controller;
    return displayOf(state, {
      parameters: this.#parameters,
      dispatch: (intent) => this.#dispatch(intent),
      seatName: (seat) => t(`${state.screen.game}-seat-${seat}`),
    });
  }

  /** Fetch what the first screen needs. */
  prepare() {
    return this.#board.prepare(this.#controller.state.screen);
  }

  show() {
    const { signal } = this.#closed;
    const cover = () => this.display.screen.secret && this.#dispatch({ type: "cover" });
    signal.addEventListener(
      "abort",
      onLanguage(() => this.redraw()),
    );
    addEventListener("dialogclosed", () => this.redraw(), { signal });
    // Whoever comes back to the device may not be the one who left it.
    addEventListener("blur", cover, { signal });
    document.addEventListener("visibilitychange", cover, { signal });
    this.#isShown = true;
    this.#told = this.display.log.at(-1)?.n ?? 0;
    this.#teach();
    this.redraw();
    this.#announceTurn();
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
    forgetAnnouncements();
  }

  /** @param {boolean} [moveFocus] Send the keyboard to what comes next. */
  redraw(moveFocus = false) {
    if (!this.#isShown) return;
    const [board, display] = [this.#board, this.display];
    const { mode, screen } = display;
    const actions = {
      ...this.#actions,
      menu: () => openMenu(this, board, this.#game, this.#actions),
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
    });
    if (!display.pending) root.querySelector("[data-held]")?.removeAttribute("data-held");
    // Finding the focus lays the page out, which is wasted on a step that nobody will see.
    if (!isActing || scaled(1)) keepFocus(root, moveFocus);
  }

  /** @param {Intent} intent */
  #dispatch(intent) {
    const { mode, lesson, acting } = this.display;
    if (HURRYING.includes(intent.type) && acting) hurry();
    if (intent.type !== "cover") hush();
    if (intent.type === "close-lesson" && lesson?.once) markLearned(lesson.once);
    if (intent.type === "hint" && mode.name !== "choosing") {
      return this.#controller.dispatch({ type: "say", sentence: () => t("hint-not-now") });
    }
    if (intent.type === "hint") {
      this.#isHintAsked = true;
      this.#announced = "";
    }
    this.#controller.dispatch(intent);
  }

  /** @param {State} before */
  #changed(before) {
    const display = this.display;
    const { screen, mode, remark, chosen } = display;
    const isNewMoment = !isSameMoment(before.screen, screen) || before.mode.name !== mode.name;
    const hasSelected = mode.name === "choosing" && before.mode !== mode && chosen && !isNewMoment;
    if (isNewMoment && before.screen.secret) {
      hush();
      forgetAnnouncements();
    }
    if (mode.name === "acting" || screen.moves !== before.screen.moves) {
      this.#isHintAsked = false;
      if (before.lesson?.once) markLearned(before.lesson.once);
    }
    if (hasSelected) sound("tap");
    if (mode.name === "over" && before.mode.name === "acting") {
      sound(isWonHere(screen) ? "win" : "bad");
    }
    const isHalt = ["curtain", "secret", "result"].includes(mode.name);
    const offer = isNewMoment && this.#board.autoPress?.(display);
    if (offer) this.#controller.dispatch({ type: "press", offer });
    else if (isNewMoment && this.#isShown) this.#teach();
    this.redraw(Boolean(hasSelected && chosen.whole) || (isNewMoment && isHalt));
    this.#announceEvents(before);
    if (remark && remark !== before.remark) announce(remark());
    else if (!remark) this.#announceTurn();
  }

  /** Choose the lesson for this moment. A guided match keeps its last one up between turns. */
  #teach() {
    const [controller, display] = [this.#controller, this.display];
    const isChoosing = display.mode.name === "choosing";
    const isKept = this.#parameters.tutorial && !display.view.outcome;
    const lesson = isChoosing ? this.#board.lesson(display) : isKept ? display.lesson : null;
    if (lesson !== display.lesson) controller.change(teach(controller.state, lesson));
    if (isChoosing && lesson?.withHint) controller.dispatch({ type: "hint" });
  }

  /** @param {State} before */
  #announceEvents(before) {
    const display = this.display;
    const isTold = display.acting || before.mode.name === "result";
    for (const event of isTold ? display.log : []) {
      if (event.n > this.#told) announce(this.#board.narrate(display, event));
    }
    this.#told = display.log.at(-1)?.n ?? 0;
  }

  #announceTurn() {
    const [board, display] = [this.#board, this.display];
    const { mode, screen, lesson, chosen, pending } = display;
    const isQuiet = mode.name === "waiting" && !screen.pausing?.reason;
    if (!this.#isShown || pending || isQuiet || ["acting", "replay"].includes(mode.name)) return;
    const hint = this.#isHintAsked && screen.hint;
    const words = prompt({ ...display, screen: { ...screen, hint: hint || null } }, board);
    const all = `${headline(display, board)} ${(lesson?.spoken ?? lesson?.text)?.() ?? ""} ${words}`;
    if (`${screen.moves} ${all}` === this.#announced) return;
    this.#announced = `${screen.moves} ${all}`;
    announce(chosen || hint ? words : all);
  }

  /** @param {AnyScreen} screen */
  async #think(screen) {
    await linger(this.#board.thinkingTime?.(screen) ?? THINKING_TIME);
    // Play waits for the voice, and for a player who has opened a dialog.
    // Players on other devices are kept waiting only while someone is being invited.
    const isLive = screen.players.some(({ kind }) => kind === "remote");
    const dialog = isLive ? "dialog[open] .lobby" : "dialog[open]";
    while (this.#isShown && (isSpeaking() || document.querySelector(dialog))) {
      await new Promise((done) => setTimeout(done, 200));
    }
  }

  /** @param {AnyScreen} screen */
  #finished(screen) {
    const ranking = this.#actions.ranking?.();
    if (ranking && !this.#game.isPractice?.(screen)) {
      enterScore(ranking, screen.view.outcome?.score ?? 0);
    }
  }
}
