// The deck maker's page: puts its parts together, and draws them again after each change.

import { html, render } from "lit-html";
import { FEWEST_CARDS, MOST_CARDS } from "../../../../generated/focus/deck-limits.js";
import { t } from "../../../../platform/language/texts.js";
import { loadPageTexts, part } from "../../../../platform/prose-page.js";
import { cardCount } from "../deck.js";
import { deckTexts } from "../problems.js";
import { cardChooser } from "./card-chooser.js";
import { deckChooser } from "./deck-chooser.js";
import { Draft } from "./draft.js";
import { OwnPictures } from "./own-pictures.js";
import { layOutSheets } from "./printing.js";
import { play, sharing } from "./sharing.js";

/** @param {number} count @param {number} waiting */
function progress(count, waiting) {
  if (waiting) return t("maker-reading", { count: waiting });
  if (count < FEWEST_CARDS) return t("maker-short", { count, missing: FEWEST_CARDS - count });
  if (count === FEWEST_CARDS) return t("maker-enough", { count });
  if (count === MOST_CARDS) return t("maker-full", { count });
  return t("maker-more-than-dealt", { count, dealt: FEWEST_CARDS });
}

async function start() {
  await loadPageTexts(deckTexts, (code) => [
    import(`../texts/${code}/maker.ftl`),
    import(`../../texts/${code}/cards.ftl`),
  ]);
  const draft = new Draft(draw);
  const pictures = new OwnPictures(draft, draw);
  const decks = deckChooser(draft, draw, () => pictures.done);
  const ourCards = cardChooser(draft, draw);

  function draw() {
    const count = cardCount(draft.deck);
    render(decks.view(), part("deck-chooser"));
    render(pictures.view(), part("own-pictures"));
    render(ourCards(), part("card-chooser"));
    render(sharing(draft), part("sharing"));
    render(
      html`
        <p role="status">${progress(count, pictures.waiting)}</p>
        <button class="primary" data-play ?disabled=${count < FEWEST_CARDS || pictures.waiting > 0}
          @click=${() => play(draft, "human,computer")}>${t("maker-play")}</button>`,
      part("progress"),
    );
  }

  /** Files that are dropped or pasted anywhere on the page. @param {Event} event @param {DataTransfer | null} data */
  function receive(event, data) {
    const files = [...(data?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    if (files.length === 1 && /\.json$/i.test(files[0].name)) decks.openFile(files[0]);
    else pictures.add(files);
  }

  await draft.resume();
  part("loading").remove();
  // Otherwise a card that is dragged by mistake would be dropped as a new picture.
  addEventListener("dragstart", (event) => event.preventDefault());
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("beforeprint", () => layOutSheets(draft.deck, part("sheets")));
}

start();
