// Where figures stand in the world, at rest and on their way.

import { between, eased } from "../../table/canvas/surface.js";
import { centre, PITCH } from "./geometry.js";

/** @import { SpiderwickScene, Spot, WalkMotion } from "../../generated/spiderwick/protocol.js" */
/** @import { Area, Point } from "./geometry.js" */
/** @import { Movement } from "./types.js" */

// Seen from the forest, a child who is still indoors stands at the house.
const AT_HOME = { x: 140, y: 150 };

/** @param {Area} area @param {Spot} spot @returns {Point} */
export function pointOf(area, { square, shift }) {
  const { x, y } = square ? centre(square, area) : AT_HOME;
  return { x: x + (shift * PITCH) / 100, y };
}

/** @param {SpiderwickScene} scene @param {string} name */
export const figureIn = ({ figures }, name) => figures.find((figure) => figure.name === name);

/** Null for a figure that is out of this area. @param {SpiderwickScene} scene @param {string} name */
export function standing(scene, name) {
  const figure = figureIn(scene, name);
  return figure ? pointOf(scene.area, figure) : null;
}

/** @param {Area} area @param {WalkMotion} walk @param {number} progress @returns {Movement["stride"] & {}} */
export function strideOf(area, { kind, path }, progress) {
  const steps = path.length - 1;
  const index = Math.min(Math.floor(progress * steps), steps - 1);
  const part = progress * steps - index;
  const [from, to] = [centre(path[index], area), centre(path[index + 1], area)];
  return {
    x: between(from.x, to.x, eased(part)),
    y: between(from.y, to.y, eased(part)),
    lift: Math.sin(part * Math.PI) * (kind === "leap" ? 160 : 20),
    ahead: kind === "leap" ? [] : path.slice(index + 1),
  };
}
