import { guardPresses } from "../access/presses.js";
import { t } from "../language/texts.js";
import { loadPageTexts, part } from "../prose-page.js";
import { Kind, openStore } from "../storage/store.js";
import { offerUndo } from "../ui/notices.js";

/**
 * What is noted beside a real table, as a phone may close the page between two rounds.
 * @type {Kind<Record<string, any>>}
 */
export const NOTES = new Kind("real-box", {
  rescue: () => ({ name: document.title, save: () => print() }),
});

/** One press undoes it. @param {string} id @param {string} text @param {Record<string, unknown>} [next] */
export function replaceNote(id, text, next) {
  const before = NOTES.get(id);
  NOTES.change(id, () => next);
  if (before) offerUndo(text, () => NOTES.change(id, () => before));
}

/** @param {string} id @param {string} name @param {unknown} value */
export const note = (id, name, value) => NOTES.change(id, (now) => ({ ...now, [name]: value }));

/** Now and at each change. @param {string} id @param {() => void} draw */
export function followNote(id, draw) {
  NOTES.follow((changed) => changed === id && draw());
  draw();
}

/** @param {string} id */
function keepTicks(id) {
  const boxes = [...part("return").querySelectorAll("input")];
  for (const box of boxes) {
    box.onchange = () => note(id, box.name, box.checked);
    if (box.checked) note(id, box.name, true); // Ticked while the page was loading.
  }
  part("untick").onclick = () => replaceNote(id, t("real-box-cleared"));
  followNote(id, () => {
    for (const box of boxes) box.checked = NOTES.get(id)?.[box.name] === true;
    const isComplete = boxes.every((box) => box.checked);
    part("return").toggleAttribute("data-complete", isComplete);
  });
}

/**
 * Set up what the pages of all boxes have. Resolves once the game's texts and notes can be used.
 * @param {string} game @param {import("../types.js").TextLoader} texts
 */
export async function startBoxPage(game, texts) {
  guardPresses();
  part("print").onclick = () => print();
  const loading = loadPageTexts(texts, (code) => [import(`./texts/${code}/real-box.ftl`)]);
  await Promise.all([loading, openStore()]);
  keepTicks(`${game}-contents`);
}
