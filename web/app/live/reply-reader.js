// The second step of pairing, on the host: a guest's reply comes by camera, photo or paste.

import { html, nothing } from "lit-html";
import { sound } from "../../platform/access/sounds.js";
import { t } from "../../platform/language/texts.js";
import { onFiles, onSubmit } from "../../platform/ui/fields.js";
import { Camera, readPhoto } from "./camera.js";
import { CodeError } from "./codes.js";

/** @import { Host } from "./host.js" */

export class ReplyReader {
  /** Whether the camera has read a code, whose owner may still be facing this screen. */
  hasScanned = false;
  #host;
  #refresh;
  /** @type {Camera | null} */
  #camera = null;
  /** @type {(() => string) | null} */
  #problem = null;

  /** @param {Host} host @param {() => void} refresh */
  constructor(host, refresh) {
    this.#host = host;
    this.#refresh = refresh;
  }

  reset() {
    this.#camera?.stop();
    this.#camera = this.#problem = null;
  }

  view() {
    const camera = this.#camera;
    const hasFailed = camera && camera.state !== "on" && camera.state !== "starting";
    const problem = this.#problem?.() ?? (hasFailed && t(`live-camera-${camera.state}`));
    return html`
      ${
        camera && !hasFailed
          ? this.#viewfinder(camera)
          : html`<button class="primary" data-scan @click=${() => this.#scan()}>
              ${t("live-scan")}
            </button>`
      }
      ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
      ${
        hasFailed
          ? html`<label class="field">${t("live-photo")}
              <input type="file" accept="image/*" @change=${this.#takePhoto} />
            </label>`
          : nothing
      }
      <form class="paste" @submit=${this.#takePasted}>
        <label for="reply">${t("live-paste")}</label>
        <div class="field">
          <input id="reply" data-take-reply autocomplete="off" autocapitalize="off" spellcheck="false" />
        </div>
        <button>${t("live-paste-take")}</button>
      </form>`;
  }

  /** @param {Camera} camera */
  #viewfinder(camera) {
    const stop = () => {
      this.reset();
      this.#refresh();
    };
    return html`
      <div class="viewfinder">${camera.video}</div>
      <p role="status">${camera.state === "on" ? t("live-scan-hold") : t("live-camera-starting")}</p>
      <div class="row">
        ${camera.canFlip ? html`<button @click=${() => camera.flip()}>${t("live-scan-flip")}</button>` : nothing}
        <button data-stop-scan @click=${stop}>${t("live-scan-stop")}</button>
      </div>`;
  }

  /** Spares a press when a guest comes back, where the browser would not have to ask. */
  async scanIfAllowed() {
    const asked = navigator.permissions?.query({ name: "camera" });
    const isAllowed = (await asked?.catch(() => null))?.state === "granted";
    if (isAllowed && document.querySelector("[data-scan]")) this.#scan();
  }

  #scan() {
    this.reset();
    const camera = new Camera((text) => {
      if (this.#take(text)) this.hasScanned = true;
    }, this.#refresh);
    this.#camera = camera;
    this.#refresh();
    camera.video.closest("section")?.querySelector("button")?.focus({ preventScroll: true });
    camera.video.scrollIntoView({ block: "nearest" });
  }

  /** @param {(() => string) | null} problem */
  #say(problem) {
    this.#problem = problem;
    this.#refresh();
  }

  /** @param {string} text @returns {boolean} Whether a device is now connecting. */
  #take(text) {
    try {
      if (!this.#host.takeReply(text)) return false;
    } catch (error) {
      if (!(error instanceof CodeError)) throw error;
      this.#say(() => t(`live-reply-${error.fault}`));
      return false;
    }
    sound("tap");
    this.#say(null);
    return true;
  }

  /** Unlike a camera, a person who gives the same code twice is told so. @param {string} text */
  #takeOnce(text) {
    this.#problem = null;
    if (!this.#take(text) && !this.#problem) this.#say(() => t("live-reply-used"));
  }

  #takePasted = onSubmit((text, form) => {
    form.reset();
    this.#takeOnce(text);
  });

  #takePhoto = onFiles(async ([photo]) => {
    const [text] = await readPhoto(photo).catch(() => []);
    if (text) this.#takeOnce(text);
    else this.#say(() => t("live-photo-empty"));
  });
}
