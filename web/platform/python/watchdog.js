import { PythonFailure } from "./failure.js";

/**
 * Settle as `work` does, or reject as stalled once it has gone `seconds` without a sign of life.
 * @template T
 * @param {number} seconds
 * @param {(alive: () => void) => Promise<T>} work
 * @returns {Promise<T>}
 */
export function unlessStalled(seconds, work) {
  return new Promise((resolve, reject) => {
    // Ticks are counted, not the clock: a tablet that slept has not stalled.
    let quiet = 0;
    const timer = setInterval(() => {
      quiet += 1;
      if (quiet < seconds) return;
      clearInterval(timer);
      reject(new PythonFailure("stalled"));
    }, 1000);
    work(() => {
      quiet = 0;
    })
      .then(resolve, reject)
      .finally(() => clearInterval(timer));
  });
}
