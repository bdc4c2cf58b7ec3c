import { painted } from "../../platform/page-state.js";
import { loadPictures } from "../../table/canvas/pictures.js";
import { cardPicture } from "./cards.js";
import { FACES, PORTRAITS } from "./detectives.js";
import PROPS from "./props.icons.json";

/** How long a board waits for its cards before it shows their names alone. */
const PATIENCE = 6000;

// Decoded once for all matches, and already while Python starts.
const furniture = loadPictures({ ...PORTRAITS, ...PROPS });
/** @type {Promise<Record<string, HTMLImageElement>> | undefined} */
let faces;

/** The pictures on the desk, by name. A card's name is its number. */
export class DeskPictures {
  /** @type {Record<string, HTMLImageElement>} */
  byName = {};
  /** @type {Map<number, Promise<unknown>>} */
  #asked = new Map();
  /** @type {Promise<void> | undefined} */
  #addingFaces;
  #onArrival;

  /** @param {() => void} onArrival */
  constructor(onArrival) {
    this.#onArrival = onArrival;
  }

  /** Have the pictures of these cards too. It never fails: play goes on without one. @param {number[]} cards */
  async load(cards) {
    const coming = cards.map((card) => this.#asked.get(card) ?? this.#ask(card));
    Object.assign(this.byName, await furniture);
    await Promise.all(coming);
    this.#addingFaces ??= this.#addFaces();
  }

  /** The detectives in every mood. Their portraits stand in on the first picture of the desk. */
  async #addFaces() {
    await painted();
    faces ??= loadPictures(FACES);
    Object.assign(this.byName, await faces);
    this.#onArrival();
  }

  /** @param {number} card */
  #ask(card) {
    const image = Object.assign(new Image(), { src: cardPicture(card) });
    const arrival = image.decode().then(
      () => {
        this.byName[card] = image;
        this.#onArrival();
      },
      () => this.#asked.delete(card), // The next move asks again.
    );
    const waiting = Promise.race([arrival, new Promise((done) => setTimeout(done, PATIENCE))]);
    this.#asked.set(card, waiting);
    return waiting;
  }
}
