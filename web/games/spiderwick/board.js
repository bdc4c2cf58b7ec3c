import { html, nothing } from "lit-html";
import { between, isStill, Surface } from "../../table/canvas/surface.js";
import { linger, scaled } from "../../table/pace.js";
import { act } from "./acting.js";
import { centre } from "./art/geometry.js";
import { boardModelOf } from "./board-model.js";
import { onStage, shotOf } from "./camera.js";
import { drawnCards } from "./cards.js";
import { controls, prompt } from "./controls.js";
import { explorer, tapBoard } from "./explorer.js";
import { holdings, portrait } from "./holdings.js";
import { lesson } from "./lessons.js";
import { aimOf, markers } from "./markers.js";
import { ending, hintText, narrate, status } from "./narration.js";
import { Painter } from "./painter.js";
import { PanZoom } from "./pan-zoom.js";
import { standing } from "./positions.js";
import { fightScene, shownFight, victory } from "./scenes.js";
import { isTellingStory, story } from "./story.js";
import { strip, stripHeight } from "./strip.js";
import { words } from "./words.js";
import "./styles/board.css";
import "./styles/cards.css";
import "./styles/controls.css";
import "./styles/scenes.css";
import "./styles/strip.css";

/** @import { Pen } from "../../table/canvas/surface.js" */
/** @import { Acting, Board, GamePage } from "../../table/types.js" */
/** @import { Point } from "./art/geometry.js" */
/** @import { Shot } from "./camera.js" */
/** @import { SpiderwickScreen } from "../../generated/spiderwick/protocol.js" */
/** @import { BoardModel, Motion, Pointer, SpiderwickDisplay, SpiderwickOffer } from "./types.js" */

// The share of the way to its aim that the camera covers in a frame.
const GLIDE = 0.22;
// Below this share of the stage's height, the drawn cards would hide a figure.
const LOWEST_HERO = 0.78;

/** The house and the forest. @implements {Board<SpiderwickScreen>} */
class SpiderwickBoard {
  #painter = new Painter();
  #surface;
  #panZoom;
  #redraw;
  /** The last that was given to draw. @type {SpiderwickDisplay | null} */
  #display = null;
  /** @type {Motion} */
  #motion = {};
  /** The move under the pointer or the keyboard. @type {string | null} */
  #pointed = null;
  /** The square that the arrow keys have reached. @type {string | null} */
  #explored = null;
  /** Where the camera is on its way to its aim. @type {(Shot & { scene: string }) | null} */
  #camera = null;
  /** The seats that asked to play the present fight out. @type {Set<string>} */
  #playingOut = new Set();
  #isHurrying = false;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
    this.#panZoom = new PanZoom(redraw);
    this.#surface = new Surface(
      (pen) => this.#paint(pen),
      () => {
        this.#camera = null;
        redraw();
      },
    );
    this.canvas = this.#surface.canvas;
  }

  prepare = () => this.#painter.load();

  /** @param {SpiderwickDisplay} display */
  draw(display) {
    this.#display = display;
    this.#surface.invalidate();
  }

  /** @param {Acting<SpiderwickScreen>} acting @param {SpiderwickDisplay} display */
  async animate({ event }, display) {
    this.#panZoom.reset();
    this.#pointed = this.#explored = null;
    if (event.kind === "defeat") this.#playingOut.clear();
    await act({ display, model: boardModelOf(display), move: this.#move }, event);
  }

  /** @param {SpiderwickDisplay} display */
  autoPress = ({ next }) =>
    next.find(({ seat, facts }) => facts.kind === "fight" && this.#playingOut.has(seat)) ?? null;

  /** @param {SpiderwickDisplay} display */
  overlay(display) {
    if (isTellingStory(display)) return story(display);
    if (!this.#surface.width) return nothing;
    const [model, stage, panZoom] = [boardModelOf(display), this.#stage, this.#panZoom];
    const shot = this.#aim(display, model);
    const fight = shownFight(display);
    const winner = display.mode.name === "over" && model.frame.winner;
    const scene = winner ? victory(model, winner) : fight && fightScene(display, model, fight);
    /** @param {Point} drag */
    const within = (drag) => {
      const [from, to] = [{ x: 0, y: 0 }, drag].map((each) => this.#aim(display, model, each));
      return { x: to.x - from.x, y: to.y - from.y };
    };
    const square = this.#explored ?? model.frame.figures[model.hero].square;
    const feet = onStage(shot, standing(model, model.hero) ?? { x: 0, y: 0 }).y;
    const isHeroLow = feet > stage.height * LOWEST_HERO;
    const hasTargets = display.next.some(({ facts }) => facts.square);
    return html`
      <div class="layers" @pointerdown=${this.#noteHurry} @click=${this.#dropHurry}
        .style=${`--strip:${stage.top}px;--pace:${scaled(1)}`}>
        ${panZoom.ground((tap) => tapBoard(display, model, shot, tap), within)}
        ${explorer(display, model, stage, shot, square, this.#explore)}
        ${panZoom.isWide ? nothing : markers(display, model, stage, shot, this.#point)}
        ${strip(display, model)} ${scene ? nothing : panZoom.zoomButton(stage, model.scene)}
        ${scene || hasTargets ? nothing : drawnCards(display, isHeroLow)} ${scene || nothing}
      </div>`;
  }

  /** @param {SpiderwickDisplay} display */
  controls(display) {
    /** @param {SpiderwickOffer} offer */
    const playOut = (offer) => {
      this.#playingOut.add(offer.seat);
      display.dispatch({ type: "press", offer });
    };
    return this.autoPress(display) && display.pending
      ? nothing
      : controls(display, this.#point, playOut);
  }

  /** @param {SpiderwickDisplay} display */
  words = (display) => words(display, boardModelOf(display));
  aside = holdings;
  prompt = prompt;
  status = status;
  lesson = lesson;
  ending = ending;
  narrate = narrate;
  hintText = hintText;
  portrait = portrait;
  // Each event takes the time that it needs, so none is added between moves.
  thinkingTime = () => 0;
  destroy = () => this.#surface.destroy();

  get #stage() {
    const { width, height } = this.#surface;
    return { width, height, top: stripHeight({ width, height }) };
  }

  /** @param {number} milliseconds @param {(progress: number) => Motion} at */
  #move = async (milliseconds, at) => {
    // Where nothing may move, there is as long to see what happened.
    if (isStill()) return linger(milliseconds);
    await this.#surface.tween(milliseconds, (progress) => {
      this.#motion = at(progress);
    });
    this.#motion = {};
  };

  #noteHurry = () => {
    this.#isHurrying = Boolean(this.#display?.acting);
  };

  /** A tap that hurried a move must not choose the square that has since lit up under it. */
  #dropHurry = {
    capture: true,
    handleEvent: (/** @type {MouseEvent} */ event) => {
      const isOnBoard = event.target instanceof Element && event.target.closest(".marker, .ground");
      if (this.#isHurrying && event.detail && isOnBoard) event.stopPropagation();
    },
  };

  /** @type {Pointer} */
  #point = (offer) => {
    this.#pointed = offer?.move ?? null;
    this.#surface.invalidate();
  };

  /** @param {string | null} square */
  #explore = (square) => {
    if (square === this.#explored) return;
    this.#explored = square;
    // Later, since the button can lose the focus in the middle of a drawing.
    queueMicrotask(this.#redraw);
  };

  /** Where the camera is heading. @param {SpiderwickDisplay} display @param {BoardModel} model */
  #aim({ next, chosen }, model, drag = this.#panZoom.drag) {
    const square = this.#explored;
    const hero = square ? centre(square, model.scene) : standing(model, model.hero, this.#motion);
    const offers = square ? [] : chosen?.whole ? [chosen] : next;
    const targets = offers.flatMap((offer) => aimOf(model, offer) ?? []);
    const wishes = { isWide: this.#panZoom.isWide, drag };
    return shotOf(this.#stage, model.scene, [hero ?? { x: 0, y: 0 }, ...targets], wishes);
  }

  /** @param {Pen} pen */
  #paint(pen) {
    const display = this.#display;
    if (!display) return;
    const model = boardModelOf(display);
    const { scene } = model;
    const [aim, from] = [this.#aim(display, model), this.#camera];
    const gap = from
      ? Math.hypot(aim.x - from.x, aim.y - from.y, (aim.scale - from.scale) * 1000)
      : 0;
    const isGliding = from?.scene === scene && gap > 1.5 && !isStill() && !this.#panZoom.isDragging;
    /** @param {keyof Shot} part */
    const towards = (part) => (isGliding ? between(from[part], aim[part], GLIDE) : aim[part]);
    this.#camera = { scene, x: towards("x"), y: towards("y"), scale: towards("scale") };
    // The buttons are already where the camera will stop, so they show only once it has.
    this.canvas.toggleAttribute("data-gliding", isGliding && gap > 12);
    if (isGliding) this.#surface.invalidate();
    const { next, chosen } = display;
    const shown =
      next.find(({ move }) => move === this.#pointed) ?? next.find(display.isHinted) ?? chosen;
    this.#painter.paint(pen, this.#stage, this.#camera, model, this.#motion, {
      all: next.flatMap(({ facts }) =>
        facts.path && (facts.way || facts.kind !== "walk") ? [facts.path] : [],
      ),
      shown: shown?.facts.path ?? [],
    });
  }
}

/** @type {GamePage<SpiderwickScreen>} */
export default {
  switches: [{ name: "memory-aid", label: "spiderwick-memory-aid" }],
  createBoard: (redraw) => new SpiderwickBoard(redraw),
};
