// Says what became of settings.json, which settings are in use, and what could not be read.

import { html } from "lit-html";
import { listed, t } from "../../platform/language/texts.js";
import { SETTING_ENTRIES } from "../../platform/settings/setting-list.js";
import { loadSettings } from "../../platform/settings/settings.js";

/** @import { Setting } from "../../platform/settings/setting-list.js" */
/** @import { Settings } from "../../platform/settings/settings.js" */
/** @import { Verdict } from "./verdicts.js" */

// What editors, downloads and hosts that tell capitals apart make of the name.
const MISNAMED = [
  "settings.json.txt",
  "settings.txt",
  "settings.json.json",
  "settings (1).json",
  "Settings.json",
];

/** @param {boolean | null} hasPassed @param {string} text @returns {Verdict} */
const verdict = (hasPassed, text) => ({ name: "settings", hasPassed, text });

/** A settings file that is on the host under another name. @param {string} site */
export async function findMisnamed(site) {
  const found = await Promise.all(MISNAMED.map((name) => loadSettings(site + name, "no-store")));
  const index = found.findIndex(({ source }) => source.state === "read");
  return index < 0 ? null : { name: MISNAMED[index], settings: found[index] };
}

/** @param {Settings} settings @param {string} [misnamed] @returns {Verdict[]} */
export function judgeSettings({ source, mistakes }, misnamed) {
  if (misnamed) return [verdict(false, t("librarians-source-misnamed", { name: misnamed }))];
  const text = t(`librarians-source-${source.state}`, { detail: source.detail ?? "" });
  if (source.state !== "read") return [verdict(source.state === "absent" ? null : false, text)];
  if (!mistakes.length) return [verdict(true, text)];
  const known = listed(SETTING_ENTRIES.map(([name]) => name));
  return mistakes.map(({ code, name, value }) => {
    const mistake = t(`librarians-mistake-${code}`, { name, value: value.slice(0, 200), known });
    return verdict(false, code === "value" ? `${mistake} ${t(`setting-${name}.right`)}` : mistake);
  });
}

/** A value as the form shows it: one text for each item. @param {Setting<unknown>} setting @param {unknown} value */
export const linesOf = ({ show = String }, value) => [value ?? []].flat().map((item) => show(item));

/** @param {Settings} settings */
export function settingsInUse(settings) {
  const rows = SETTING_ENTRIES.map(([name, setting]) => {
    const labels = setting.choices?.() ?? {};
    const lines = linesOf(setting, Reflect.get(settings, name));
    const shown = (lines.length ? lines : [""]).map((line) => labels[line] ?? line).join(", ");
    return html`<div><dt>${t(`setting-${name}`)}</dt><dd>${shown || t("librarians-unset")}</dd></div>`;
  });
  return html`<dl class="in-use">${rows}</dl>`;
}
