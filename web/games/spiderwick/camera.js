import { boundsOf, PITCH } from "./geometry.js";

/** @import { Bounds, Point, Area } from "./geometry.js" */
/** @import { Stage } from "./types.js" */

/** A world point p is at p × scale + (x, y) on the canvas. @typedef {Point & { scale: number }} Shot */

export const TARGET = 44;

// The rooms and the doorstep; the roof and the garden may be cut off.
const ROOMS = { x: -12, y: -40, width: 924, height: 945 };
// Both trails, and the heads of those who stand on them.
const TRAILS = { x: 0, y: -20, width: 1700, height: 1110 };
// As far as a camera that follows the action looks to either side.
const NEAR_TRAILS = { ...boundsOf("forest"), x: -60, width: 1820 };
// The scale at which a phone follows the action in the forest, and the least at which the squares
// that one roll reaches are still a finger apart.
const CLOSE = 0.52;
const FARTHEST = 0.315;
// On the smallest phones, a high roll in the house needs even less.
const TINIEST = 0.25;

/** @param {Point[]} points @returns {Bounds} */
function around(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - PITCH * 0.7, Math.min(...ys) - PITCH * 0.8];
  return {
    x,
    y,
    width: Math.max(...xs) + PITCH * 0.7 - x,
    height: Math.max(...ys) + PITCH * 0.7 - y,
  };
}

/** The scale at which buttons on these points do not overlap. @param {Point[]} points */
function roomFor(points) {
  const gaps = points.flatMap((a) =>
    points.map((b) => Math.hypot(a.x - b.x, a.y - b.y) || Infinity),
  );
  return Math.max(FARTHEST, TARGET / Math.min(...gaps));
}

/** The scale that shows all of these bounds, under the strip. @param {Stage} stage @param {Bounds} bounds */
const fit = ({ width, height, top }, bounds) =>
  Math.min(width / bounds.width, (height - top) / bounds.height);

/** The scale at which they fill the stage. @param {Stage} stage @param {Bounds} bounds */
const cover = ({ width, height }, bounds) => Math.max(width / bounds.width, height / bounds.height);

/** The largest scale at which an area is shown on this stage. @param {Stage} stage @param {Area} area */
export function usualScale(stage, area) {
  if (area === "house") return Math.max(fit(stage, ROOMS), FARTHEST);
  // Both trails are shown whole wherever their squares are then a finger apart.
  const whole = fit({ ...stage, top: 0 }, TRAILS);
  return Math.max(cover(stage, boundsOf("forest")), whole * PITCH >= TARGET ? whole : CLOSE);
}

/** Whether there is nothing more to see by zooming out. @param {Stage} stage @param {Area} area */
export const showsAll = (stage, area) =>
  area === "house" || fit({ ...stage, top: 0 }, TRAILS) >= usualScale(stage, area);

/**
 * Frame the action, without looking past the edge of the board where that can be helped.
 * @param {Stage} stage @param {Area} area
 * @param {Point[]} action The hero, then the squares that can be pressed.
 * @param {{ isWide: boolean, mustFit?: boolean, drag: Point }} wishes
 * @returns {Shot}
 */
export function shotOf(stage, area, action, { isWide, mustFit, drag }) {
  const showsRooms = area === "house" && fit(stage, ROOMS) >= FARTHEST;
  const showsTrails = area === "forest" && (isWide || showsAll(stage, area));
  const subject = showsRooms ? ROOMS : showsTrails ? TRAILS : around(action);
  let scale = usualScale(stage, area);
  if (area === "house") {
    scale = Math.min(scale, Math.max(fit(stage, subject), TINIEST));
  } else if (mustFit) {
    scale = Math.min(scale, fit({ ...stage, top: 0 }, subject));
  } else if (!showsAll(stage, area)) {
    const toFit = Math.max(
      fit(stage, subject),
      roomFor(action.slice(1)),
      cover(stage, boundsOf(area)),
    );
    scale = isWide ? fit(stage, TRAILS) : Math.min(scale, toFit);
  }
  const isFollowing = area === "forest" && stage.width < NEAR_TRAILS.width * scale;
  const world = isFollowing ? NEAR_TRAILS : boundsOf(area);
  /** @param {"x" | "y"} axis @param {"width" | "height"} side @param {number} from */
  const offset = (axis, side, from) => {
    const room = stage[side] - from;
    const spare = stage[side] - world[side] * scale;
    const start = -world[axis] * scale;
    if (spare > from) return start + (spare + from) / 2;
    const fits = area === "house" || subject[side] * scale <= room + PITCH * scale;
    const middle = fits ? subject[axis] + subject[side] / 2 : action[0][axis];
    const wanted = from + room / 2 - middle * scale;
    // The board runs on under the strip, and leaves it only to show what is happening there.
    const clear = Math.min(Math.max(from - subject[axis] * scale, start), start + from);
    const limited = (/** @type {number} */ at) => Math.min(clear, Math.max(start + spare, at));
    // A drag starts from where the board is, even where the edge has held it back.
    return limited(limited(wanted) + drag[axis]);
  };
  return { scale, x: offset("x", "width", 0), y: offset("y", "height", stage.top) };
}

/** @param {Shot} shot @param {Point} point */
export const onStage = ({ x, y, scale }, point) => ({
  x: point.x * scale + x,
  y: point.y * scale + y,
});
