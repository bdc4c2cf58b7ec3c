// A field for each entry of setting-list.js, and the files that the answers make.

import { html, nothing, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { BOXES } from "../../games/games.js";
import { t } from "../../platform/language/texts.js";
import { DEFAULTS, SETTING_ENTRIES } from "../../platform/settings/setting-list.js";
import { readSetting } from "../../platform/settings/settings-reader.js";
import { offerFile, toAscii } from "../../platform/storage/files.js";
import { changeTogether, Kind, openStore } from "../../platform/storage/store.js";
import { choiceField, switchField, typed } from "../../platform/ui/fields.js";
import { showPreview } from "./settings-preview.js";
import { textsOf } from "./settings-report.js";

/** @import { Setting, Values } from "../../platform/settings/setting-list.js" */
/** @import { Settings } from "../../platform/settings/settings.js" */
/** @typedef {Record<string, string>} Texts Each field's text, with a line for each item of a list. */

/** Each field's text, by the setting's name. @type {Kind<string>} */
const ANSWERS = new Kind("settings-form", { rescue: () => ({ name: t("technician-settings") }) });

export class SettingsForm {
  #place;
  #isTechnical;
  /** This copy's settings, which may be another library's. @type {Settings | undefined} */
  #offered;
  /** The answers that those have replaced. @type {Texts | undefined} */
  #replaced;
  /** The field that is being typed in, whose mistake can wait. */
  #typing = "";
  /** The fields that games add. @type {import("../../platform/types.js").FormPart[]} */
  #parts = [];
  /** The answers that those show. @type {Texts} */
  #shown = {};

  /** @param {HTMLElement} place @param {boolean} isTechnical */
  constructor(place, isTechnical) {
    this.#place = place;
    this.#isTechnical = isTechnical;
  }

  /** With the answers that this device has kept. @param {HTMLElement} place @param {boolean} isTechnical */
  static async open(place, isTechnical) {
    const form = new SettingsForm(place, isTechnical);
    await openStore();
    await form.#loadParts();
    ANSWERS.follow(() => form.#follow());
    return form;
  }

  /** @returns {Texts} */
  get #texts() {
    const defaults = Object.entries(textsOf(DEFAULTS));
    return Object.fromEntries(defaults.map(([name, text]) => [name, ANSWERS.get(name) ?? text]));
  }

  /** @param {Settings} settings Those that the librarian may ask to start from. */
  offer(settings) {
    this.#offered = settings;
    this.#draw();
  }

  /** A default is left out, so that a library that offers every game gets later ones too. @returns {Values} */
  get values() {
    const defaults = textsOf(DEFAULTS);
    const given = SETTING_ENTRIES.filter(([name]) => this.#texts[name] !== defaults[name]);
    const pairs = given.map(([name, it]) => [name, readSetting(it, this.#texts[name]).value]);
    return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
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
    // Empty settings would replace those of a library that is already online.
    return Object.keys(this.values).length ? this.#files : {};
  }

  /** @returns {Record<string, string>} */
  get #files() {
    const json = `${toAscii(JSON.stringify(this.values, null, 2))}\n`;
    return Object.assign({ "settings.json": json }, ...this.#parts.map((part) => part.files()));
  }

  /** A part is made again when its files have changed in another way, such as from another tab. */
  #follow() {
    const isStale = this.#parts.some(
      ({ setting }) => this.#texts[setting] !== this.#shown[setting],
    );
    return isStale ? this.#loadParts() : this.#draw();
  }

  async #loadParts() {
    this.#shown = this.#texts;
    const settings = { ...DEFAULTS, ...this.values };
    this.#parts = await Promise.all(BOXES.flatMap((box) => box.loadFormPart?.(settings) ?? []));
    this.#draw();
  }

  /** @param {Texts} change @param {string} [typing] @param {Texts} [replaced] */
  #set(change, typing = "", replaced = undefined) {
    this.#typing = typing;
    this.#replaced = replaced;
    changeTogether(...Object.entries(change).map(([name, text]) => ANSWERS.edit(name, () => text)));
  }

  #takeOverButton() {
    const [before, undone] = [this.#texts, this.#replaced];
    const theirs = textsOf(this.#offered ?? DEFAULTS);
    const differs = (/** @type {Texts} */ texts) =>
      JSON.stringify(texts) !== JSON.stringify(theirs);
    if (!undone && !(differs(before) && differs(textsOf(DEFAULTS)))) return nothing;
    const press = () => {
      this.#set(undone ?? theirs, "", undone ? undefined : before);
    };
    const name = this.#offered?.name ?? location.host;
    const label = undone ? t("librarians-take-over.undo") : t("librarians-take-over", { name });
    return html`<div><button @click=${press}>${label}</button></div>`;
  }

  /** @param {[string, Setting<unknown>]} entry */
  #field = ([name, setting]) => {
    const [id, text, choices] = [`setting-${name}`, this.#texts[name], setting.choices?.()];
    const set = (/** @type {string[]} */ lines) => {
      this.#shown[name] = lines.join("\n");
      this.#set({ [name]: this.#shown[name] });
    };
    const part = this.#parts.find((added) => added.setting === name);
    if (part) return part.view(set);
    if (!choices) return this.#typedField(name, setting);
    const [values, labels, on] = [Object.keys(choices), Object.values(choices), text.split("\n")];
    if (setting.field === "choice") {
      return choiceField(t(id), labels, values.indexOf(text), (at) => set([values[at]]), id);
    }
    const switches = values.map((value, index) =>
      switchField(labels[index], on.includes(value), (isOn) => {
        const next = values.filter((other) => (other === value ? isOn : on.includes(other)));
        set(next.length ? next : on);
      }),
    );
    return html`<fieldset class="switches"><legend>${t(id)}</legend>${switches}
      <p class="small">${t(`${id}.about`)}</p></fieldset>`;
  };

  /** @param {string} name @param {Setting<unknown>} setting */
  #typedField(name, setting) {
    const [id, text] = [`setting-${name}`, this.#texts[name]];
    const isWrong = this.#typing !== name && readSetting(setting, text).refused.length > 0;
    const type = (/** @type {Event} */ event) =>
      this.#set({ [name]: typed(event) }, event.type === "input" ? name : "");
    const input =
      setting.field === "line"
        ? html`<input id=${id} aria-describedby="${id}-about" aria-invalid=${isWrong} autocomplete="off"
            spellcheck="false" .value=${live(text)} @input=${type} @change=${type} />`
        : html`<textarea id=${id} aria-describedby="${id}-about" aria-invalid=${isWrong} rows="3"
            spellcheck="false" .value=${live(text)} @input=${type} @change=${type}></textarea>`;
    return html`
      <div class="field">
        <label for=${id}>${t(id)}</label>${input}
        <p id="${id}-about" class="small" aria-live="polite">
          ${isWrong ? html`<strong>${t("librarians-to-fix")} ${t(`${id}.right`)}</strong>` : t(`${id}.about`)}
        </p>
      </div>`;
  }

  /** @param {string} name */
  #downloadButton = (name) => {
    const download = () =>
      this.files() && offerFile(name, new Blob([this.#files[name]], { type: "application/json" }));
    return html`<button @click=${download}>${t("librarians-download", { name })}</button>`;
  };

  #draw() {
    // A librarian sees a technician's setting only if her zip would hold it.
    const fields = SETTING_ENTRIES.map((entry) => {
      const [name, { isTechnical }] = entry;
      const isShown =
        !isTechnical || this.#isTechnical || this.#texts[name] || this.#typing === name;
      return isShown ? this.#field(entry) : nothing;
    });
    const rest = html`
      ${fields.slice(1)}
      <div id="preview"></div>
      <p>${t("librarians-upload")}</p>
      <div class="row">${Object.keys(this.#files).map(this.#downloadButton)}</div>`;
    const folded = html`<details><summary>${t("librarians-more")}</summary><div class="stack">${rest}</div></details>`;
    render([fields[0], this.#takeOverButton(), this.#isTechnical ? rest : folded], this.#place);
    showPreview(this.values);
  }
}
