/** @typedef {import("../geometry.js").Bounds} Bounds */

/**
 * Points that look sown by hand yet are the same every time, each with a `luck` from 0 to 1.
 * @param {Bounds} bounds
 * @param {number} count
 * @param {number} seed
 */
export function scatter({ x, y, width, height }, count, seed) {
  let state = seed * 7919;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  return Array.from({ length: count }, () => ({
    x: Math.round(x + next() * width),
    y: Math.round(y + next() * height),
    luck: next(),
  }));
}
