import { currentPlayer as chosen, progressOf } from "../../../platform/players/players.js";

/** With their progress in Focus. */
export const currentPlayer = () => ({ ...progressOf(chosen().id, "focus"), ...chosen() });
