import { Kind } from "../storage/store.js";

/** The ids of the pieces that players have marked, by game, then by deal. @type {Kind<Record<string, unknown>>} */
export const MARKS = new Kind("marks");
