// The form for a library's settings, and the files that it makes.

import { html, nothing, render } from "lit-html";
import { BOXES } from "../../games/games.js";
import { t } from "../../platform/language/texts.js";
import { part } from "../../platform/prose-page.js";
import { SETTING_ENTRIES, SETTINGS } from "../../platform/settings/setting-list.js";
import { isList, readSetting } from "../../platform/settings/settings-reader.js";
import { offerFile, toAscii } from "../../platform/storage/files.js";
import { choiceField } from "../../platform/ui/fields.js";
import { linesOf } from "./changes.js";
import { settingField } from "./setting-fields.js";
import { preview } from "./settings-preview.js";

/** @import { Setting } from "../../platform/settings/setting-list.js" */
/** @import { Answers, Place } from "./answers.js" */

/** @type {Place[]} */
const PLACES = ["here", "nowhere", "elsewhere"];

export class SettingsForm {
  #answers;
  #isTechnical;
  #typing = "";
  #hasAsked = false;
  /** Whether a file was asked for, so that whatever keeps it back is said. */
  #isWanted = false;
  /** The fields that games add. @type {import("../../platform/types.js").FormPart[]} */
  #parts = [];
  /** The latest that were asked for. @type {unknown} */
  #loading;

  /** @param {Answers} answers @param {boolean} isTechnical */
  constructor(answers, isTechnical) {
    this.#answers = answers;
    this.#isTechnical = isTechnical;
    // The parts may have much to download, so a change that is not theirs leaves them.
    const isForParts = (/** @type {string} */ id) => !(id in SETTINGS) || this.#partFor(id);
    answers.follow((id) => (isForParts(id) ? this.show() : this.#draw()));
  }

  async show() {
    this.#draw();
    const { values, place, host } = this.#answers;
    const state = { values, hosted: host.settings, isHere: place === "here", draw: this.#draw };
    const loading = Promise.all(BOXES.flatMap((box) => box.loadFormPart?.(state) ?? []));
    this.#loading = loading;
    const parts = await loading;
    if (this.#loading === loading || !this.#parts.length) this.#parts = parts;
    this.#draw();
  }

  /** The library's own files, by name. If something must be settled first, it shows that, and gives null. */
  async files() {
    this.#typing = "";
    this.#isWanted = true;
    await this.#answers.readHost();
    await this.show();
    const { place, values, host } = this.#answers;
    if (place === "elsewhere") return {};
    const obstacle = document.querySelector(
      "[data-obstacle] input, [data-setting] [aria-invalid=true]",
    );
    if (obstacle instanceof HTMLElement) {
      obstacle.closest("details")?.setAttribute("open", "");
      obstacle.focus();
      return null;
    }
    // Empty settings are written only where she has emptied the host's.
    const isWritten = Object.keys(values).length || (place === "here" && host.mayHaveSettings);
    return isWritten ? this.#files : {};
  }

  /** @returns {Record<string, string>} */
  get #files() {
    const json = `${toAscii(JSON.stringify(this.#answers.values, null, 2))}\n`;
    return Object.assign({ "settings.json": json }, ...this.#parts.map((it) => it.files()));
  }

  /** @param {string} name */
  #partFor(name) {
    return this.#parts.find(({ setting }) => setting === name);
  }

  #question() {
    const { place, host, library } = this.#answers;
    this.#hasAsked ||= place !== "nowhere" || library.isHere === false;
    if (!this.#hasAsked) return nothing;
    const isUnread = place === "here" && !host.isKnown;
    const isObstacle = !place || isUnread;
    const name = host.settings.name ?? location.host;
    const labels = PLACES.map((it) => t(`librarians-place.${it}`));
    const choose = (/** @type {number} */ index) => {
      this.#answers.place = PLACES[index];
    };
    const why = isUnread ? t("librarians-place.unread") : t("librarians-place.needed");
    return html`
      <div class="where" ?data-obstacle=${isObstacle}>
        ${choiceField(t("librarians-place", { name }), labels, place ? PLACES.indexOf(place) : -1, choose)}
        <p role="alert"><strong>${isObstacle && this.#isWanted ? why : ""}</strong></p>
      </div>`;
  }

  /** @param {[string, Setting<unknown>]} entry */
  #field = ([name, setting]) => {
    const text = this.#answers.text(name, setting);
    // A librarian sees a technician's setting only if her files would hold it.
    if (setting.isTechnical && !(this.#isTechnical || text || this.#typing === name))
      return nothing;
    const set = (/** @type {string} */ to, isTyping = false) => {
      this.#typing = isTyping ? name : "";
      this.#answers.set(name, setting, to);
    };
    const lines = () => linesOf(this.#answers.text(name, setting));
    const added = this.#partFor(name)?.view((change) => set(change(lines()).join("\n")));
    if (added) return added;
    // The host has changed it since she did.
    const hers = isList(setting) ? "" : (this.#answers.changeOf(name)?.to ?? "");
    const isOvertaken =
      hers && readSetting(setting, hers).value !== readSetting(setting, text).value;
    const value = setting.choices?.()[hers] ?? hers;
    return html`
      <div data-setting=${name}>
        ${settingField({ id: `setting-${name}`, setting, text, set, isTyping: this.#typing === name })}
        ${isOvertaken ? html`<button @click=${() => set(hers)}>${t("librarians-earlier", { value })}</button>` : nothing}
      </div>`;
  };

  #downloads() {
    if (this.#answers.place === "elsewhere")
      return html`<p>${t("librarians-upload.elsewhere")}</p>`;
    const buttons = Object.keys(this.#files).map((name) => {
      const download = async () => {
        const text = (await this.files()) && this.#files[name];
        if (text) offerFile(name, new Blob([text], { type: "application/json" }));
      };
      return html`<button @click=${download}>${t("librarians-download", { name })}</button>`;
    });
    return html`<p>${t("librarians-upload")}</p><div class="row">${buttons}</div>`;
  }

  #draw = () => {
    // Until its part has come, a game's setting would be drawn as a plain field.
    if (!this.#parts.length) return;
    const records = document.getElementById("records");
    const isApart = (/** @type {[string, unknown]} */ [name]) => records && name === "records";
    const [first, ...others] = SETTING_ENTRIES.filter((it) => !isApart(it)).map(this.#field);
    render([this.#question(), first], part("form-start"));
    render([others, preview(this.#answers.values), this.#downloads()], part("form-rest"));
    const upload = this.#answers.changeOf("records") ? this.#downloads() : nothing;
    if (records) render([SETTING_ENTRIES.filter(isApart).map(this.#field), upload], records);
  };
}
