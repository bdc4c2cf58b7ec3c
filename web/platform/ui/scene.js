// A picture that moves once, such as the scene that ends a match.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { until } from "lit-html/directives/until.js";
import "./scene.css";

const STILL = "<style>*{animation:none!important}</style>";

/**
 * A browser plays an address once for all the images that show it, and not every browser tells
 * an image that motion is unwanted. So each showing has its own copy.
 * @param {string} address @param {boolean} isMoving
 */
async function copyOf(address, isMoving) {
  const moves = isMoving && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const addition = moves ? `<!--${Math.random()}-->` : STILL;
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) return address;
  const svg = (await response.text()).replace(/<\/svg>\s*$/, `${addition}$&`);
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** @param {string} address @param {boolean} isMoving Or else it shows its last frame. */
export const sceneImage = (address, isMoving) =>
  guard([address], () => html`<img alt="" src=${until(copyOf(address, isMoving), nothing)} />`);

/** Pressing it plays it again. @param {string} address @param {string} label */
export function scene(address, label) {
  /** @param {{ currentTarget: HTMLElement }} click */
  const again = async ({ currentTarget }) =>
    currentTarget.querySelector("img")?.setAttribute("src", await copyOf(address, true));
  return html`<button class="scene" aria-label=${label} @click=${again}>${sceneImage(address, true)}</button>`;
}
