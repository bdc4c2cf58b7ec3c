// What the browser has refused to store. It lasts as long as the page, and one notice says so.

/** @typedef {{ name: string, save?(): unknown, player?: string }} Rescue A thing's name, and how to hand it over as a file or in which player's. */

/** @type {Map<string, (() => Rescue | undefined)[]>} */
const reports = new Map();

/** One for each name. */
export function notKept() {
  const all = [...reports.values()].flat().flatMap((rescue) => rescue() ?? []);
  return [...new Map(all.map((rescue) => [rescue.name, rescue])).values()];
}

/** @type {() => void} */
let listener = () => {};

/** @param {() => void} show */
export function onNotKept(show) {
  listener = show;
}

/** @param {string} source @param {(() => Rescue | undefined)[]} rescues None once all is kept. */
export function reportNotKept(source, rescues) {
  if (!rescues.length && !reports.get(source)?.length) return;
  reports.set(source, rescues);
  listener();
}
