import { html } from "lit-html";
import { t } from "../language/texts.js";
import { sitePicture } from "../pictures.js";

/** @typedef {{ face?: string, name?: string }} Look */

export const FACES = "fox panda frog lion rabbit pig cat dog unicorn monkey koala dragon".split(
  " ",
);

/** A face of a later release is shown as the first. @param {Look} player */
export const faceOf = ({ face = "" }) => (FACES.includes(face) ? face : FACES[0]);

/** @param {Look} player */
export const face = (player) =>
  html`<img class="face" src=${sitePicture(`face-${faceOf(player)}`)} alt="" />`;

/** Nobody has to give a name. @param {Look} player */
export const playerName = (player) => player.name || t(`face-${faceOf(player)}`);
