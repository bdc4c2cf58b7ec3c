// What the presses so far add to the scene. Selecting never goes back to Python.

import { isOn } from "../../platform/storage/preferences.js";

/** @import { SpiderwickDisplay } from "./types.js" */

export const hasMemoryAid = () => isOn("memory-aid");

/** The chosen goblin is the hero, and each token that is being hidden shows. @param {SpiderwickDisplay} display @returns {SpiderwickDisplay} */
export function withSelection(display) {
  const { scene, chosen, selection } = display;
  if (!chosen) return display;
  const { kind, figure: hero = scene.hero } = chosen.facts;
  const hidden = selection.map(({ facts: { square = "" } }, i) => ({
    square,
    face: `token${i + 1}`,
  }));
  return { ...display, scene: { ...scene, hero, tokens: kind === "hide" ? hidden : scene.tokens } };
}
