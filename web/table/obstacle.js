/** @import { Markup } from "../platform/types.js" */

/** Thrown by a board's `prepare` when a sound match cannot be shown until the player has acted. */
export class Obstacle extends Error {
  /** @param {() => string} text @param {(retry: () => void) => Markup} buttons */
  constructor(text, buttons) {
    super(text());
    this.text = text;
    this.buttons = buttons;
  }
}

/** For `catch`: hands an obstacle back, and lets any other error go up. @param {unknown} error */
export function obstacle(error) {
  if (error instanceof Obstacle) return error;
  throw error;
}
