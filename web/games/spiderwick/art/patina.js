import { line, paint } from "./ink.js";
import { scatter } from "./scatter.js";

/**
 * Warms and freckles a finished scene, like a plate in an old book.
 * @param {import("./ink.js").Context} context
 * @param {import("./geometry.js").Bounds} bounds
 */
export function age(context, bounds) {
  const { x, y, width, height } = bounds;
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  const tint = context.createRadialGradient(
    middleX,
    middleY,
    0,
    middleX,
    middleY,
    Math.hypot(width, height) / 2,
  );
  tint.addColorStop(0, "#ffd98a1a");
  tint.addColorStop(0.65, "#c98a3c12");
  tint.addColorStop(1, "#3a1c0a30");
  context.save();
  context.fillStyle = tint;
  context.fillRect(x, y, width, height);
  context.restore();
  /** @type {(seed: number) => string} */
  const fibres = (seed) =>
    scatter(bounds, 1400, seed)
      .map((at) => `M${at.x} ${at.y}l${Math.ceil(3 * at.luck)}-1`)
      .join("");
  paint(context, [line(fibres(8), "#4a2a101c", 1.5), line(fibres(9), "#fff6d826", 1.5)]);
}
