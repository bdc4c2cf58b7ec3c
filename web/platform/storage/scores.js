import { readObject, write } from "./device.js";

const KEY = "scores";

/** @param {string} ranking */
export const bestScore = (ranking) => Number(readObject(KEY)[ranking]) || 0;

/** @param {string} ranking @param {number} score */
export function enterScore(ranking, score) {
  if (score <= bestScore(ranking)) return;
  write(KEY, JSON.stringify({ ...readObject(KEY), format: 1, [ranking]: score }));
}
