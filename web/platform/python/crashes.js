// A start of Python that kills its tab leaves no error to catch, and Safari then reloads the page
// into the same crash. So each start leaves a mark on the device until it is over.

import { keys, remove, write } from "../storage/device.js";
import { PythonFailure } from "./failure.js";

const MARK = "starting:";
const CRASHES_ALLOWED = 2;

/** A tab that is still starting holds a lock named as its mark. */
async function crashes() {
  const marks = keys().filter((key) => key.startsWith(MARK));
  const locks = marks.length ? await navigator.locks?.query().catch(() => null) : null;
  return marks.filter((mark) => !locks?.held?.some(({ name }) => name === mark));
}

/** @template T @param {() => Promise<T>} start */
export async function unlessItKillsTheTab(start) {
  const earlier = await crashes();
  if (earlier.length >= CRASHES_ALLOWED) {
    // "Try again" is one more try.
    for (const mark of earlier.slice(1)) remove(mark);
    throw new PythonFailure("killed");
  }
  const mark = MARK + Math.random().toString(36).slice(2);
  const unmark = () => remove(mark);
  write(mark, "");
  addEventListener("pagehide", unmark);
  const starting = start();
  navigator.locks?.request(mark, () => starting).catch(() => {});
  try {
    const started = await starting;
    for (const old of earlier) remove(old);
    return started;
  } finally {
    unmark();
    removeEventListener("pagehide", unmark);
  }
}
