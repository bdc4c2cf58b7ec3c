import { html } from "lit-html";
import { t } from "../language/texts.js";
import { notKept } from "../storage/not-kept.js";
import { notify, withdraw } from "./notices.js";

/** @param {string} id */
const savePlayer = async (id) => (await import("../players/file.js")).savePlayerFile(id);

/** The one notice of what the store has not kept. */
export function showNotKept() {
  const content = () => html`
    ${t("not-kept")}
    ${notKept().map(
      ({ name, player = "", save = () => savePlayer(player) }) =>
        html`<button @click=${save}>${t("not-kept-save", { name })}</button>`,
    )}`;
  if (notKept().length) notify("not-kept", content, true);
  else withdraw("not-kept");
}
