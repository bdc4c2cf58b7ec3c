import { html, nothing } from "lit-html";
import BOARD from "../../generated/spiderwick/board.json" with { type: "json" };
import { sound } from "../../platform/access/sounds.js";
import { Images } from "../../table/board/images.js";
import { between, isStill, Surface } from "../../table/canvas/surface.js";
import { linger, scaled } from "../../table/pace.js";
import { shotOf, showsAll } from "./camera.js";
import { recentCards } from "./cards.js";
import { controls } from "./controls.js";
import { explorer, tapBoard } from "./explorer.js";
import { centre } from "./geometry.js";
import { paintedIn, urlOf } from "./images.js";
import { inFront, isTellingStory, story } from "./in-front.js";
import { aimOf, markers, waitingDie } from "./markers.js";
import { Painter } from "./painter.js";
import { PanZoom } from "./pan-zoom.js";
import { pointOf, standing, strideOf } from "./positions.js";
import { hasMemoryAid, withSelection } from "./selection.js";
import { strip, stripHeight } from "./strip.js";
import "./styles/board.css";
import "./styles/cards.css";
import "./styles/controls.css";
import "./styles/fight.css";
import "./styles/find.css";
import "./styles/in-front.css";
import "./styles/strip.css";

/** @import { Pen } from "../../table/canvas/surface.js" */
/** @import { Acting, Board, GamePage } from "../../table/types.js" */
/** @import { Shot } from "./camera.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Movement, Pointer, Screen, SpiderwickDisplay, SpiderwickOffer } from "./types.js" */

// The share of the way to its aim that the camera covers in a frame.
const GLIDE = 0.22;
// In milliseconds, so that the first scene has the line to itself.
const LOAD_THE_REST_AFTER = 300;

/** The house and the forest. @implements {Board<Screen>} */
class SpiderwickBoard {
  #images = new Images(() => this.#surface.invalidate());
  #painter = new Painter(this.#images);
  #surface;
  #panZoom;
  #redraw;
  /** The last that was given to draw. @type {SpiderwickDisplay | null} */
  #display = null;
  /** @type {Movement | null} */
  #movement = null;
  /** The move under the pointer or the keyboard. @type {string | null} */
  #pointed = null;
  /** The square that the arrow keys have reached. @type {string | null} */
  #explored = null;
  /** Where the camera is on its way to its aim. @type {(Shot & { area: string }) | null} */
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

  /** @param {Screen} screen */
  prepare = (screen) =>
    this.#images.load(
      [screen, ...screen.steps].flatMap(({ scene }) => paintedIn(scene).map(urlOf)),
    );

  /** @param {SpiderwickDisplay} display */
  draw(display) {
    if (!this.#display) {
      const rest = [...BOARD.pictures, `forest-${display.screen.edition}`];
      // One by one: a hundred at once would keep a press or an answer waiting behind them.
      setTimeout(async () => {
        for (const name of rest) await this.#images.load([urlOf(name)]);
      }, LOAD_THE_REST_AFTER);
    }
    document.documentElement.toggleAttribute("data-memory-aid", hasMemoryAid());
    this.#display = withSelection(display);
    this.#surface.invalidate();
  }

  /** @param {Acting<Screen>} acting */
  async animate({ moves, scene: { area, motion, fight } }) {
    this.#panZoom.reset();
    this.#pointed = this.#explored = null;
    if (!fight) this.#playingOut.clear();
    // Where nothing may move, there is as long to see what happened.
    if (isStill() || !moves) return linger(moves);
    await this.#surface.tween(moves, (progress) => {
      const stride = motion && "path" in motion ? strideOf(area, motion, progress) : undefined;
      if (stride?.ahead.length !== this.#movement?.stride?.ahead.length) sound("step");
      this.#movement = { progress, stride };
    });
    this.#movement = null;
  }

  /** @param {SpiderwickDisplay} display */
  autoPress = ({ next }) =>
    next.find(({ seat, facts }) => facts.kind === "fight" && this.#playingOut.has(seat)) ?? null;

  /** @param {SpiderwickDisplay} given */
  overlay(given) {
    const display = withSelection(given);
    if (isTellingStory(display)) return story(display);
    if (!this.#surface.width) return nothing;
    const { scene } = display;
    const stage = this.#stage;
    const panZoom = this.#panZoom;
    const shot = this.#aim(display);
    /** @param {Point} drag */
    const within = (drag) => {
      const [from, to] = [{ x: 0, y: 0 }, drag].map((each) => this.#aim(display, each));
      return { x: to.x - from.x, y: to.y - from.y };
    };
    const onBoard = () => [
      panZoom.ground((tap) => tapBoard(display, shot, tap), within),
      explorer(display, stage, shot, this.#explored, this.#explore),
      panZoom.isWide ? nothing : markers(display, stage, shot, this.#point),
      panZoom.zoomButton(stage, scene.area),
      strip(scene, !stage.top),
      waitingDie(display),
    ];
    return html`
      <div class="layers" @pointerdown=${this.#noteHurry} @click=${this.#dropHurry}
        .style=${`--strip:${stage.top}px;--pace:${scaled(1)}`}>
        ${scene.fight ? nothing : onBoard()} ${inFront(display)}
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

  recent = recentCards;

  destroy = () => this.#surface.destroy();

  get #stage() {
    const { width, height } = this.#surface;
    const isWhole =
      this.#display?.scene.area === "forest" && showsAll({ width, height, top: 0 }, "forest");
    return { width, height, top: isWhole ? 0 : stripHeight({ width, height }) };
  }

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

  /** Where the camera is heading. @param {SpiderwickDisplay} display */
  #aim({ scene, next, chosen }, drag = this.#panZoom.drag) {
    const square = this.#explored;
    const hero = this.#movement?.stride ?? standing(scene, scene.hero) ?? { x: 0, y: 0 };
    const offers = square ? [] : chosen?.selected?.confirm ? [chosen] : next;
    const targets = offers.flatMap((offer) => aimOf(scene, offer) ?? []);
    // A token may be turned over in any room.
    if (scene.motion?.kind === "flip") {
      targets.push(...(scene.tokens ?? []).map((token) => centre(token.square, "house")));
    }
    const { area, motion } = scene;
    if (motion?.kind === "flight" && area === "forest") {
      const ends = [motion.start, motion.end].map((spot) => pointOf(area, spot));
      return shotOf(this.#stage, area, ends, { isWide: false, mustFit: true, drag });
    }
    const action = [square ? centre(square, area) : hero, ...targets];
    return shotOf(this.#stage, area, action, { isWide: this.#panZoom.isWide, drag });
  }

  /** @param {Pen} pen */
  #paint(pen) {
    const display = this.#display;
    if (!display) return;
    const { scene, next, chosen } = display;
    const { area } = scene;
    const [aim, from] = [this.#aim(display), this.#camera];
    const gap = from
      ? Math.hypot(aim.x - from.x, aim.y - from.y, (aim.scale - from.scale) * 1000)
      : 0;
    const isGliding = from?.area === area && gap > 1.5 && !isStill() && !this.#panZoom.isDragging;
    /** @param {keyof Shot} part */
    const towards = (part) => (isGliding ? between(from[part], aim[part], GLIDE) : aim[part]);
    this.#camera = { area, x: towards("x"), y: towards("y"), scale: towards("scale") };
    // The buttons are already where the camera will stop, so they show only once it has.
    this.canvas.toggleAttribute("data-gliding", isGliding && gap > 12);
    if (isGliding) this.#surface.invalidate();
    const shown =
      next.find(({ move }) => move === this.#pointed) ?? next.find(display.isHinted) ?? chosen;
    this.#painter.paint(pen, this.#stage, this.#camera, scene, this.#movement, {
      all: next.flatMap(({ facts }) => (facts.is_traced && facts.path ? [facts.path] : [])),
      shown: shown?.facts.path ?? [],
    });
  }
}

/** @type {GamePage<Screen>} */
export default {
  switches: [{ name: "memory-aid", label: "spiderwick-memory-aid" }],
  createBoard: (redraw) => new SpiderwickBoard(redraw),
};
