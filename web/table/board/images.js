/** How long a board waits for its pictures before it shows the pieces' names alone. */
const PATIENCE = 6000;

/** Decoded pictures, by their address. */
export class Images {
  /** @type {Map<string, HTMLImageElement>} */
  #arrived = new Map();
  /** @type {Map<string, Promise<unknown>>} */
  #asked = new Map();
  #onArrival;

  /** @param {() => void} onArrival */
  constructor(onArrival) {
    this.#onArrival = onArrival;
  }

  /** @param {string} url */
  get(url) {
    return this.#arrived.get(url);
  }

  /** It never fails: play goes on without a picture. @param {string[]} urls */
  async load(urls) {
    await Promise.all(urls.map((url) => this.#asked.get(url) ?? this.#ask(url)));
  }

  /** @param {string} url */
  #ask(url) {
    const image = Object.assign(new Image(), { src: url });
    const arrival = image.decode().then(
      () => {
        this.#arrived.set(url, image);
        this.#onArrival();
      },
      () => this.#asked.delete(url), // The next move asks again.
    );
    const waiting = Promise.race([arrival, new Promise((done) => setTimeout(done, PATIENCE))]);
    this.#asked.set(url, waiting);
    return waiting;
  }
}
