import { html } from "lit-html";
import { t } from "../../platform/language/texts.js";
import { openDialog } from "../../platform/ui/dialog.js";
import { nameField } from "../../platform/ui/name-field.js";

/** @param {import("../types.js").Display} display */
export async function openNames({ screen: { game, players }, dispatch }) {
  /** @type {Record<string, string>} */
  const names = {};
  const people = players.filter(({ kind }) => kind !== "computer");
  await openDialog(
    () => t("names"),
    ({ close }) => html`
      ${people.map(({ seat, name }) =>
        nameField(game, seat, name, (given) => Object.assign(names, { [seat]: given })),
      )}
      <button class="primary" @click=${close}>${t("done")}</button>`,
  ).closed;
  dispatch({ type: "rename", names });
}
