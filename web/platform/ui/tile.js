import { html } from "lit-html";

/** @import { Markup } from "../types.js" */

/** What stands on a button of a game's page: a picture, with words below. @param {Markup} picture @param {string} label */
export const tile = (picture, label, detail = "") => html`
  <span class="tile-picture" aria-hidden="true">${picture}</span>
  ${label} <small ?hidden=${!detail}>${detail}</small>`;
