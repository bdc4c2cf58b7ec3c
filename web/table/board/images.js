/** How long a board waits for its pictures before it shows the pieces' names alone. */
const PATIENCE = 6000;

/** Decoded pictures, by their address. */
export class Images {
  /** @type {Map<string, HTMLImageElement>} */
  #arrived = new Map();
  /** @type {Map<string, Promise<unknown>>} */
  #asked = new Map();
  /** Those that a painting had to do without. @type {Set<string>} */
  #missed = new Set();
  #onArrival;

  /** @param {() => void} onArrival Told when one that was missed has come. */
  constructor(onArrival) {
    this.#onArrival = onArrival;
  }

  /** @param {string} url */
  get(url) {
    if (!this.#arrived.has(url)) this.#missed.add(url);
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
        if (this.#missed.delete(url)) this.#onArrival();
      },
      () => this.#asked.delete(url), // The next move asks again.
    );
    const waiting = Promise.race([arrival, new Promise((done) => setTimeout(done, PATIENCE))]);
    this.#asked.set(url, waiting);
    return waiting;
  }
}
