/** Repeatable luck for the fuzzing tests. @param {number} seed */
export function seeded(seed) {
  let state = seed;
  /** @param {number} limit */
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  /** @template T @param {T[]} items */
  const pick = (items) => items[below(items.length)];
  return { below, pick };
}
