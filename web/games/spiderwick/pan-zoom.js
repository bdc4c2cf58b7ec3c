import { html, nothing } from "lit-html";
import { t } from "../../platform/language/texts.js";
import { iconButton } from "../../platform/ui/icons.js";
import { showsAll } from "./camera.js";

/** @import { Point, Area } from "./geometry.js" */
/** @import { Stage } from "./types.js" */

const DRAG_FROM = 8;

/** Looking around the board: dragging it, or seeing all of it. */
export class PanZoom {
  isWide = false;
  drag = { x: 0, y: 0 };
  #redraw;
  /** @type {(Point & { hasMoved: boolean }) | null} */
  #grip = null;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  get isDragging() {
    return Boolean(this.#grip?.hasMoved);
  }

  /** Hand the camera back to the action. */
  reset() {
    this.isWide = false;
    this.drag = { x: 0, y: 0 };
  }

  /**
   * Lies under the other buttons.
   * @param {(point: Point) => void} tap Told of a press that was no drag, in stage coordinates.
   * @param {(drag: Point) => Point} within The part of a drag that the board's edges allow.
   */
  ground(tap, within) {
    /** @param {PointerEvent} event */
    const take = ({ clientX: x, clientY: y }) => {
      this.#grip = { x, y, hasMoved: false };
    };
    /** @param {PointerEvent} event */
    const pull = ({ clientX, clientY, buttons }) => {
      if (!buttons || !this.#grip) return this.#release();
      const [x, y] = [clientX - this.#grip.x, clientY - this.#grip.y];
      if (!this.#grip.hasMoved && Math.hypot(x, y) < DRAG_FROM) return;
      this.#grip = { x: clientX, y: clientY, hasMoved: true };
      this.drag = within({ x: this.drag.x + x, y: this.drag.y + y });
      this.#redraw();
    };
    /** @param {MouseEvent} event */
    const click = ({ offsetX: x, offsetY: y }) => {
      if (this.#grip && !this.#grip.hasMoved) tap({ x, y });
      this.#release();
    };
    return html`<div class="ground" @pointerdown=${take} @pointermove=${pull} @click=${click}
      @pointercancel=${() => this.#release()}></div>`;
  }

  /** @param {Stage} stage @param {Area} area */
  zoomButton(stage, area) {
    if (showsAll(stage, area)) return nothing;
    const flip = () => {
      const isWide = !this.isWide;
      this.reset();
      this.isWide = isWide;
      this.#redraw();
    };
    const label = this.isWide ? t("spiderwick-zoom-in") : t("spiderwick-zoom-out");
    return html`<div class="zoom">${iconButton(this.isWide ? "closer" : "wider", label, flip)}</div>`;
  }

  #release() {
    this.#grip = null;
  }
}
