import { ROOT } from "./site.js";

/** The address of one of a game's pictures. @param {string} game @param {string | number} name */
export const pictureUrl = (game, name) =>
  new URL(`${PICTURE_FOLDERS[game]}${encodeURIComponent(name)}.svg`, ROOT).href;

/** One of the pictures that all games share, listed in pictures.json. @param {string} name */
export const sitePicture = (name) => pictureUrl("ludotheque", name);
