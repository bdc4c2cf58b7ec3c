/** What each game adds to a player's file, by the game's name. @type {Map<string, import("../types.js").BoxParts["loadBelongings"]>} */
export const BELONGINGS = new Map();
