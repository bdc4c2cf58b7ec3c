// A player's file, which carries their progress to another device.

import { html } from "lit-html";
import { t } from "../../../platform/language/texts.js";
import { download, readJson } from "../../../platform/storage/files.js";
import { rememberName } from "../../../platform/storage/names.js";
import { openDialog } from "../../../platform/ui/dialog.js";
import { icon } from "../../../platform/ui/icons.js";
import { changeProgress, currentPlayer, OWN_SEAT } from "./players.js";
import { isWhole, merged, readProgress, sum } from "./progress.js";

const KIND = "focus-progress";

/** @param {Awaited<ReturnType<typeof readJson>>} file @returns {() => string} What came of it. */
function takeIn({ fields, problem }) {
  if (problem === "damaged") return () => t("focus-file-damaged");
  if (fields?.kind !== KIND) return () => t("focus-file-other");
  if (problem === "encoding") return () => t("focus-file-encoding");
  if (fields.format > 1) return () => t("focus-file-newer");
  if (!isWhole(fields.player)) return () => t("focus-file-damaged");
  const brought = readProgress(fields.player);
  changeProgress(brought.name, (held) => merged(held, brought));
  rememberName("focus", OWN_SEAT, brought.name);
  const count = sum(Object.values(currentPlayer().stars));
  return () => t("focus-file-read", { name: brought.name || t(`focus-seat-${OWN_SEAT}`), count });
}

/** Add a file's progress to the device's, and say what came of it. @param {Blob} file */
export async function openPlayerFile(file) {
  const report = takeIn(await readJson(file));
  openDialog(
    () => t("focus-file"),
    ({ close }) => html`
      <p role="alert">${report()}</p>
      <button class="primary" @click=${close}>${t("done")}</button>`,
  );
}

/** @param {() => void} refresh */
export function fileButtons(refresh) {
  const save = () => {
    const player = currentPlayer();
    download(`focus-${player.name || "player"}`, JSON.stringify({ kind: KIND, format: 1, player }));
  };
  /** @param {Event} event */
  const pick = async ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    if (input.files?.[0]) await openPlayerFile(input.files[0]);
    input.value = "";
    refresh();
  };
  return html`
    <h3 class="chapter">${t("focus-file")}</h3>
    <p class="small">${t("focus-file.about")}</p>
    <button @click=${save}>${icon("file")}${t("focus-file-save")}</button>
    <label class="field">${t("focus-file-open")}<input type="file" @change=${pick} /></label>`;
}
