// The square in which a picture is moved, zoomed and turned, by finger, mouse or keyboard.

import { html } from "lit-html";
import { ARROWS } from "../../../../platform/access/keyboard.js";
import { t } from "../../../../platform/language/texts.js";
import { typed } from "../../../../platform/ui/fields.js";
import { CARD_SIZE, drawCrop, extent, freeAfter, MOST_ZOOM, newPen } from "./cropping.js";

/** @import { Crop, Source } from "./cropping.js" */

const KEY_STEP = 0.05;

/** @param {Source} source @param {Crop} crop @param {(crop: Crop) => void} onCrop After each gesture. */
export function cropper(source, crop, onCrop) {
  const pen = newPen(CARD_SIZE, CARD_SIZE);
  const { canvas } = pen;
  const finish = () => onCrop(crop);

  /** @param {Partial<Crop>} change */
  function adjust(change) {
    crop = { ...crop, ...change };
    drawCrop(pen, source, crop);
  }

  /** Move the picture by these shares of the square. @param {number} right @param {number} down */
  function slide(right, down) {
    const [width, height] = extent(source, crop);
    /** @param {number} at @param {number} by @param {number} length */
    const moved = (at, by, length) =>
      length > 1 ? Math.max(-1, Math.min(1, at - (2 * by) / (length - 1))) : 0;
    adjust({ x: moved(crop.x, right, width), y: moved(crop.y, down, height) });
  }

  function turn() {
    adjust({ turns: (crop.turns + 1) % 4, x: -crop.y, y: crop.x });
    finish();
  }

  /** @type {PointerEvent | undefined} */
  let last;
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    last = event;
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerId !== last?.pointerId) return;
    const side = canvas.clientWidth;
    slide((event.clientX - last.clientX) / side, (event.clientY - last.clientY) / side);
    last = event;
  });
  canvas.addEventListener("lostpointercapture", () => {
    last = undefined;
    finish();
  });
  canvas.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    slide(arrow[0] * KEY_STEP, arrow[1] * KEY_STEP);
  });
  canvas.addEventListener("keyup", ({ key }) => key in ARROWS && finish());
  canvas.tabIndex = 0;
  canvas.setAttribute("role", "application");
  canvas.setAttribute("aria-label", t("maker-crop-keys"));
  adjust({});

  const view = html`
    <div class="cropper">
      ${canvas}
      <div>
        <label>${t("maker-zoom")}
          <input type="range" min="1" max=${MOST_ZOOM} step="0.05" value=${crop.zoom}
            @input=${(/** @type {Event} */ event) => adjust({ zoom: Number(typed(event)) })}
            @change=${finish} />
        </label>
        <button @click=${turn}>${t("maker-turn")}</button>
        <p class="small">${t("maker-crop")}</p>
      </div>
    </div>`;
  return { view, free: () => freeAfter(canvas, () => {}) };
}
