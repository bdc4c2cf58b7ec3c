// A field for each entry of setting-list.js, and the files that the answers make.

import { html, nothing, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { BOXES } from "../../games/games.js";
import { t } from "../../platform/language/texts.js";
import { DEFAULTS, SETTING_ENTRIES } from "../../platform/settings/setting-list.js";
import { readSetting } from "../../platform/settings/settings-reader.js";
import { offerFile, toAscii } from "../../platform/storage/files.js";
import { choiceField, switchField, typed } from "../../platform/ui/fields.js";
import { icon } from "../../platform/ui/icons.js";
import { draftOver, keepDraft } from "./form-draft.js";
import { linesOf } from "./settings-report.js";

/** @import { Setting, Values } from "../../platform/settings/setting-list.js" */
/** @import { Settings } from "../../platform/settings/settings.js" */

export class SettingsForm {
  #place;
  #onChange;
  /** Each field's text, with one line for each item of a list. @type {Record<string, string>} */
  #texts = {};
  /** Those texts before any answer. @type {Record<string, string>} */
  #inUse = {};
  /** The field that is being typed in, whose mistake can wait. */
  #typing = "";
  /** The fields that games add. @type {import("../../platform/types.js").FormPart[]} */
  #parts = [];

  /** @param {HTMLElement} place @param {(values: Values) => void} onChange */
  constructor(place, onChange) {
    this.#place = place;
    this.#onChange = onChange;
  }

  /** What could not be read goes into its field too, to be put right there. @param {Settings} settings */
  async fill(settings) {
    for (const [name, setting] of SETTING_ENTRIES) {
      const lines = linesOf(setting, Reflect.get(settings, name));
      const isTyped = setting.field === "lines" || (setting.field === "line" && !lines.length);
      const refused = settings.mistakes.filter((m) => m.code === "value" && m.name === name);
      this.#texts[name] = [...lines, ...(isTyped ? refused.map((m) => m.value) : [])].join("\n");
    }
    this.#inUse = { ...this.#texts };
    this.#parts = await Promise.all(BOXES.flatMap((box) => box.loadFormPart?.(settings) ?? []));
    Object.assign(this.#texts, draftOver(this.#inUse));
    // A file is named only beside its content, which a draft does not hold.
    for (const { setting } of this.#parts) this.#texts[setting] = this.#inUse[setting];
    this.#draw();
  }

  /** The library's own files, by name. With a mistake in the form it shows that, and gives null. */
  files() {
    this.#typing = "";
    this.#draw();
    const mistaken = this.#place.querySelector("[aria-invalid=true]");
    if (mistaken instanceof HTMLElement) {
      mistaken.closest("details")?.setAttribute("open", "");
      mistaken.focus();
      return null;
    }
    const json = `${toAscii(JSON.stringify(this.#values(), null, 2))}\n`;
    return Object.assign({ "settings.json": json }, this.#gamesFiles);
  }

  /** @returns {Record<string, string>} */
  get #gamesFiles() {
    return Object.assign({}, ...this.#parts.map((part) => part.files()));
  }

  get isEmpty() {
    return Object.keys(this.#values()).length === 0;
  }

  /** A default is left out, so that a library that offers every game gets later ones too. @returns {Values} */
  #values() {
    const pairs = SETTING_ENTRIES.map(([name, setting]) => [
      name,
      readSetting(setting, this.#texts[name]).value,
    ]);
    /** @param {unknown[]} pair */
    const isSet = ([name, value]) =>
      JSON.stringify(value) !== JSON.stringify(Reflect.get(DEFAULTS, String(name)));
    return Object.fromEntries(pairs.filter(isSet));
  }

  /** @param {string} name @param {string[]} lines @param {string} [typing] */
  #set(name, lines, typing = "") {
    this.#texts[name] = lines.join("\n");
    this.#typing = typing;
    keepDraft(this.#inUse, this.#texts);
    this.#draw();
  }

  /** @param {[string, Setting<unknown>]} entry */
  #field = ([name, setting]) => {
    const [label, text] = [t(`setting-${name}`), this.#texts[name]];
    const [values, labels] = [Object.keys, Object.values].map((of) =>
      of(setting.choices?.() ?? {}),
    );
    const part = this.#parts.find((added) => added.setting === name);
    if (part) return part.view((files) => this.#set(name, files));
    if (setting.field === "choice") {
      const choose = (/** @type {number} */ index) => this.#set(name, [values[index]]);
      return choiceField(label, labels, values.indexOf(text), choose, `setting-${name}`);
    }
    if (setting.field !== "switches") return this.#typedField(name, setting);
    const on = text.split("\n");
    const switches = values.map((value, index) =>
      switchField(labels[index], on.includes(value), (isOn) => {
        const next = values.filter((other) => (other === value ? isOn : on.includes(other)));
        this.#set(name, next.length ? next : on);
      }),
    );
    return html`<fieldset class="switches"><legend>${label}</legend>${switches}
      <p class="small">${t(`setting-${name}.about`)}</p></fieldset>`;
  };

  /** @param {string} name @param {Setting<unknown>} setting */
  #typedField(name, setting) {
    const [id, text] = [`setting-${name}`, this.#texts[name]];
    const isWrong = this.#typing !== name && readSetting(setting, text).refused.length > 0;
    const type = (/** @type {Event} */ event) => this.#set(name, [typed(event)], name);
    const leave = () => this.#set(name, [this.#texts[name]]);
    const input =
      setting.field === "line"
        ? html`<input id=${id} aria-describedby="${id}-about" aria-invalid=${isWrong} autocomplete="off"
            spellcheck="false" .value=${live(text)} @input=${type} @change=${leave} />`
        : html`<textarea id=${id} aria-describedby="${id}-about" aria-invalid=${isWrong} rows="3"
            spellcheck="false" .value=${live(text)} @input=${type} @change=${leave}></textarea>`;
    return html`
      <div class="field">
        <label for=${id}>${t(id)}</label>${input}
        <p id="${id}-about" class="small" aria-live="polite">
          ${isWrong ? html`<strong>${t("librarians-to-fix")} ${t(`${id}.right`)}</strong>` : t(`${id}.about`)}
        </p>
      </div>`;
  }

  /** @param {string} name */
  #downloadButton(name) {
    const download = () => {
      const text = this.files()?.[name];
      if (text) offerFile(name, new Blob([text], { type: "application/json" }));
    };
    return html`<button @click=${download}>${icon("file")}${t("librarians-download", { name })}</button>`;
  }

  #draw() {
    const technical = SETTING_ENTRIES.filter(([, { isTechnical }]) => isTechnical);
    const files = ["settings.json", ...Object.keys(this.#gamesFiles)];
    render(
      html`
        ${SETTING_ENTRIES.filter((entry) => !technical.includes(entry)).map(this.#field)}
        ${
          technical.length
            ? html`<details><summary>${t("librarians-technical")}</summary>${technical.map(this.#field)}</details>`
            : nothing
        }
        <div id="preview"></div>
        <p>${t("librarians-upload")}</p>
        <div class="row">${files.map((name) => this.#downloadButton(name))}</div>`,
      this.#place,
    );
    this.#onChange(this.#values());
  }
}
