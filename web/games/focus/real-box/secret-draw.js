// Stands in for the marker cards of a real box.

import { html, render } from "lit-html";
import { t } from "../../../platform/language/texts.js";
import { readObject, write } from "../../../platform/storage/device.js";
import { confirmed, openDialog } from "../../../platform/ui/dialog.js";
import { choiceField } from "../../../platform/ui/fields.js";
import { markerPicture, PLACES, rowAndColumn } from "./marker.js";

const KEY = "secret-draw";
const PLAYERS = [1, 2];

/** Different places of the grid, the first half for player 1. @param {number} each */
function drawPlaces(each) {
  const left = [...PLACES];
  const take = () => left.splice(Math.floor(Math.random() * left.length), 1);
  const places = Array.from({ length: each * PLAYERS.length }, take).flat();
  write(KEY, JSON.stringify({ places }));
  return places;
}

/** The last draw, which a player may need to see again after a reload. @returns {number[] | undefined} */
function storedPlaces() {
  const { places } = readObject(KEY);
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

/** @param {HTMLElement} holder */
export function showSecretDraw(holder) {
  let places = storedPlaces();
  /** @type {Set<number>} */
  const looked = new Set();
  const each = () => (places ? places.length / PLAYERS.length : 1);

  /** @param {number} count */
  async function drawAgain(count) {
    if (looked.size && !(await confirmed(t("lots-sure"), t("lots-again")))) return draw();
    looked.clear();
    places = drawPlaces(count);
    draw(t("lots-drawn"));
  }

  /** @param {number} player */
  function look(player) {
    places ??= drawPlaces(1);
    looked.add(player);
    showSecret(player, places.slice((player - 1) * each(), player * each()));
    draw();
  }

  function draw(status = "") {
    render(
      html`
        ${choiceField(t("lots-each"), ["1", "2"], each() - 1, (index) => drawAgain(index + 1))}
        <div class="row">
          ${PLAYERS.map(
            (player) => html`
              <button class=${looked.has(player) ? "" : "primary"} @click=${() => look(player)}>
                ${looked.has(player) ? t("lots-look-again", { player }) : t("lots-look", { player })}
              </button>`,
          )}
          <button @click=${() => drawAgain(each())}>${t("lots-again")}</button>
        </div>
        <p role="status">${status}</p>`,
      holder,
    );
  }

  draw();
}
