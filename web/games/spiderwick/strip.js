// Along the top of the board: where everyone stands between start and goal, and what they hold.

import { html, nothing } from "lit-html";
import BOARD from "../../generated/spiderwick/board.json";
import { t } from "../../platform/language/texts.js";
import { openDialog } from "../../platform/ui/dialog.js";
import { svgUrl } from "../../table/canvas/pictures.js";
import { FIGURE_COLOURS } from "./art/characters.js";
import { FIGURES, PATRONS } from "./art/figures.js";
import { PICTOGRAMS } from "./art/pictograms.js";
import { CAGE, DIE_FACES, GUIDE, TOKEN_FACES } from "./art/pieces.js";
import { holdings } from "./holdings.js";

/** @import { BoardModel, SpiderwickDisplay } from "./types.js" */

const LENGTH = BOARD.to_go.children[BOARD.house.outside];

/** @param {{ width: number, height: number }} canvas */
export const stripHeight = ({ width, height }) => (width >= 600 && height >= 520 ? 84 : 58);

/** The order in which the tokens must be turned, with the next one standing out. @param {BoardModel["frame"]} frame */
function tokenOrder({ tokens, door_open }) {
  if (door_open) return nothing;
  const faces = Object.values(tokens);
  const order = Object.keys(TOKEN_FACES).map(Number);
  const wanted = order.find((number) => !faces.includes(number));
  return html`
    <span class="order">
      ${order.map(
        (number) => html`
          <b class=${number === wanted ? "wanted" : ""}>
            ${number}<img src=${svgUrl(TOKEN_FACES[number])} alt="" />
          </b>`,
      )}
    </span>`;
}

/** @param {BoardModel} model @param {string} side */
function lane({ frame, moods, hero }, side) {
  const team = Object.entries(frame.figures).filter(([, figure]) => figure.side === side);
  // Nobody has cards before the race.
  const seats = frame.stage === "race" ? [...new Set(team.map(([, { seat }]) => seat))] : [];
  const { waiting, won } = side === "goblins" ? frame.cages : { waiting: [], won: [] };
  /** @param {number} distance */
  const done = (distance) => Math.max(0, 1 - distance / LENGTH);
  const [bearer] = team
    .filter(([, { carrying }]) => carrying)
    .sort(([, a], [, b]) => a.distance - b.distance)
    .map(([name]) => name);
  const runners = team.map(([name, { distance }], index) => {
    const level = team.slice(0, index).filter(([, f]) => done(f.distance) === done(distance));
    return html`
      <span class="runner ${name === hero ? "hero" : ""}" data-figure=${name}
        .style=${`--done:${done(distance)};--level:${level.length}`}>
        <img src=${svgUrl(FIGURES[moods[name] ?? "calm"][name])} alt="" />
        ${name === bearer ? html`<img class="guide" src=${svgUrl(GUIDE)} alt="" />` : nothing}
      </span>`;
  });
  return html`
    <span class="held">
      ${seats.length ? html`<img class="cards" src=${svgUrl(PICTOGRAMS.card)} alt="" />` : nothing}
      ${seats.map(
        (seat) =>
          html`<b class="count" .style=${`--colour:${FIGURE_COLOURS[seat] ?? FIGURE_COLOURS.goblin1}`}>${frame.hands[seat]}</b>`,
      )}
      ${won.length ? html`<img src=${svgUrl(CAGE)} alt="" /><b>${won.length}</b>` : nothing}
    </span>
    <span class="lane ${side}">
      ${runners} ${side === "children" ? tokenOrder(frame) : nothing}
      ${
        waiting.length
          ? html`<span class="lucky">
              ${waiting.map((number) => html`<img src=${svgUrl(DIE_FACES[number])} alt="" />`)}
              <img src=${svgUrl(PICTOGRAMS.forward)} alt="" />
              <img src=${svgUrl(CAGE)} alt="" />
            </span>`
          : nothing
      }
    </span>
    <img class="patron" src=${svgUrl(PATRONS[side])} alt="" />`;
}

/** @param {SpiderwickDisplay} display @param {BoardModel} model */
export function strip(display, model) {
  const title = () => t("spiderwick-holdings");
  const body = () => html`${holdings(display)}<p>${t("spiderwick-lesson-cage")}</p>`;
  return html`
    <button class="strip" aria-haspopup="dialog" @click=${() => openDialog(title, body)}>
      <span class="unseen">${title()}</span>
      <span class="lanes" aria-hidden="true">${lane(model, "children")}${lane(model, "goblins")}</span>
    </button>`;
}
