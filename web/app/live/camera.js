// The host's camera, looking for a guest's reply. Its pictures never leave the page.

/** @typedef {"starting" | "on" | "refused" | "missing" | "no-reader"} CameraState */

const LOOK_EVERY = 120;

export class Camera {
  /** @type {CameraState} */
  state = "starting";
  video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  /** Whether the device has another camera to turn to. */
  canFlip = false;
  /** A phone's code is easiest to aim at with the camera on the back. */
  #facing = "environment";
  /** Counts the starts and stops, so that a slow start can tell that it is no longer wanted. */
  #run = 0;
  /** @type {MediaStream | undefined} */
  #stream;
  #onCode;
  #onState;

  /** @param {(text: string) => void} onCode @param {() => void} onState */
  constructor(onCode, onState) {
    this.#onCode = onCode;
    this.#onState = onState;
    this.video.setAttribute("aria-hidden", "true");
    this.#start();
  }

  flip() {
    this.#facing = this.#facing === "user" ? "environment" : "user";
    this.#start();
  }

  stop() {
    this.#run++;
    for (const track of this.#stream?.getTracks() ?? []) track.stop();
  }

  /** @param {CameraState} state */
  #enter(state) {
    this.state = state;
    this.#onState();
  }

  async #start() {
    this.stop();
    const run = this.#run;
    const [opened, reader] = await Promise.allSettled([this.#open(run), loadReader()]);
    if (run !== this.#run) return;
    if (opened.status === "rejected" || reader.status === "rejected") {
      this.stop();
      if (opened.status === "fulfilled") return this.#enter("no-reader");
      return this.#enter(opened.reason.name === "NotAllowedError" ? "refused" : "missing");
    }
    this.#enter("on");
    // It is interrupted if the dialog closes first.
    await this.video.play().catch(() => {});
    while (run === this.#run) {
      const { videoWidth, videoHeight } = this.video;
      const texts = videoWidth
        ? await reader.value.readCodes(this.video, videoWidth, videoHeight)
        : [];
      if (run === this.#run) texts.forEach(this.#onCode);
      await new Promise((wake) => setTimeout(wake, LOOK_EVERY));
    }
  }

  /** @param {number} run */
  async #open(run) {
    const video = { facingMode: this.#facing, width: { ideal: 1280 } };
    const stream = await navigator.mediaDevices.getUserMedia({ video });
    if (run !== this.#run) {
      for (const track of stream.getTracks()) track.stop();
      return;
    }
    this.#stream = this.video.srcObject = stream;
    // A picture that faces the player is aimed like a mirror.
    const facing = stream.getVideoTracks()[0]?.getSettings().facingMode;
    this.video.classList.toggle("mirrored", facing !== "environment");
    const devices = await navigator.mediaDevices.enumerateDevices();
    this.canFlip =
      Boolean(facing) && devices.filter(({ kind }) => kind === "videoinput").length > 1;
  }
}

async function loadReader() {
  const reader = await import("./qr-reader.js");
  await reader.loadReader();
  return reader;
}

/** The codes in a photo, for a page that may not use the camera itself. @param {Blob} photo */
export async function readPhoto(photo) {
  const [reader, picture] = await Promise.all([loadReader(), createImageBitmap(photo)]);
  return reader.readCodes(picture, picture.width, picture.height).finally(() => picture.close());
}
