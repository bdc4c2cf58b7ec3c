// Stands in for the marker cards of a real box.

import { html, render } from "lit-html";
import { t } from "../../../platform/language/texts.js";
import { followNote, NOTES, note, replaceNote } from "../../../platform/real-box/page.js";
import { openDialog } from "../../../platform/ui/dialog.js";
import { choiceField } from "../../../platform/ui/fields.js";
import { markerPicture, PLACES, rowAndColumn } from "./marker.js";

const KEY = "secret-draw";
const PLAYERS = [1, 2];

/** Different places of the grid, the first half for player 1. @param {number} each */
function drawPlaces(each) {
  const left = [...PLACES];
  const take = () => left.splice(Math.floor(Math.random() * left.length), 1);
  return { places: Array.from({ length: each * PLAYERS.length }, take).flat() };
}

/** The last draw, which a player may need to see again after a reload. @returns {number[] | undefined} */
function storedPlaces() {
  const { places } = NOTES.get(KEY) ?? {};
  const whole = Array.isArray(places) && [2, 4].includes(places.length);
  return whole && places.every((place) => PLACES.includes(place)) ? places : undefined;
}

/** @param {number} player @param {number[]} places */
const showSecret = (player, places) =>
  openDialog(
    () => t("lots-title", { player }),
    ({ close }) => html`
      ${markerPicture(places)}
      ${places.map((place) => html`<p class="total">${t("lots-place", rowAndColumn(place))}</p>`)}
      <p>${t("lots-side")}</p>
      <button class="primary" @click=${close}>${t("lots-hide")}</button>`,
  );

const each = () => (storedPlaces()?.length ?? PLAYERS.length) / PLAYERS.length;

/** @param {number} count */
const drawAgain = (count) => replaceNote(KEY, t("lots-drawn"), drawPlaces(count));

/** @param {number} player */
function lookButton(player) {
  function look() {
    if (!storedPlaces()) drawAgain(1);
    note(KEY, `looked${player}`, true);
    showSecret(player, storedPlaces()?.slice((player - 1) * each(), player * each()) ?? []);
  }
  const hasLooked = NOTES.get(KEY)?.[`looked${player}`];
  return html`
    <button class=${hasLooked ? "" : "primary"} @click=${look}>
      ${hasLooked ? t("lots-look-again", { player }) : t("lots-look", { player })}
    </button>`;
}

/** @param {HTMLElement} holder */
export function showSecretDraw(holder) {
  const view = () => html`
    ${choiceField(t("lots-each"), ["1", "2"], each() - 1, (index) => drawAgain(index + 1))}
    <div class="row">
      ${PLAYERS.map(lookButton)}
      <button ?hidden=${!storedPlaces()} @click=${() => drawAgain(each())}>${t("lots-again")}</button>
    </div>`;
  followNote(KEY, () => render(view(), holder));
}
