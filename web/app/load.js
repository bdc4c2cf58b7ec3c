import { BOARDS } from "../games/generated/boards.js";
import { loadTexts } from "../platform/language/texts.js";
import { unlessStalled } from "../platform/python/watchdog.js";

/** @import { Box } from "../platform/types.js" */

const PATIENCE = 60;

/** What a board is the first to need, done while its code is on its way. */
function warmUp() {
  // A font that does not come leaves the device's own in its place.
  for (const font of document.fonts) font.load().catch(() => {});
  new Intl.NumberFormat().format(0);
}

/** The code that shows a match of this game. @param {Box} box */
export const loadBoard = (box) =>
  Promise.all([BOARDS[box.name].board(), import("../table/match-page.js")]);

/** That code and the game's texts, all at once. @param {Box} box */
export async function loadGame(box) {
  const loading = Promise.all([loadBoard(box), loadTexts(box.playTexts)]);
  warmUp();
  const [[{ default: game }, { MatchPage }]] = await unlessStalled(PATIENCE, () => loading);
  return { game, MatchPage };
}
