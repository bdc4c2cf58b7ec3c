// The name and the picture of each of our cards, for the pages around a match.

import { t } from "../../platform/language/texts.js";
import { pictureUrl } from "../../platform/pictures.js";

/** @param {number} card */
export const cardName = (card) => t(`card-${card}`);

/** @param {number} card */
export const cardPicture = (card) => pictureUrl("focus", card);
