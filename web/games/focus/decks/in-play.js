// The deck of the match that is open. Only web/focus/cards.js reads its pictures.

/** @import { Deck, Picture } from "./deck.js" */

/** @type {{ id: string, deck: Deck | null, pictures: Map<number, Picture> }} */
export const inPlay = { id: "", deck: null, pictures: new Map() };
