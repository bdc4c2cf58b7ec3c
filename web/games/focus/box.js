import { matchTitle, showProgress } from "./casebook/home.js";
import { pointQuickLinks } from "./composed.js";
import { expandDeck, showDecksOnBox } from "./decks/entry.js";

/** @type {import("../../platform/types.js").BoxParts} */
export default {
  onHome(box, home) {
    pointQuickLinks(box, home.given);
    showProgress(box, home);
    showDecksOnBox(box, home);
  },
  matchTitle,
  expand: expandDeck,
  loadQuestions: async () => (await import("./questions.js")).questions,
  offlineFiles: ({ decks = [] }) => decks,
  loadFormPart: async ({ decks }) => (await import("./decks/publishing.js")).formPart(decks),
  files: {
    "focus-deck": async (file) => (await import("./decks/on-box.js")).receiveDeck(file),
  },
};
