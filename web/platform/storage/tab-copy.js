// One tab's copy of what is stored, with the changes that it has made and that are not stored yet.

/** @import { BackEnd, Edit, Size } from "./back-ends.js" */

/** @typedef {{ size: Size, key: string, before?: string, after?: string }} Swap An edit that can be written down. */

/** @param {Swap} swap @returns {Edit} It is refused if the text is no longer what it was. */
const swapping = ({ size, key, before, after }) => ({
  size,
  key,
  change(text) {
    if (text !== before) throw new Error("changed since");
    return after;
  },
});

/** @param {Edit[]} one @param {Edit[]} other */
const overlap = (one, other) => one.some(({ key }) => other.some((edit) => edit.key === key));

export class TabCopy {
  #backEnd;
  #hear;
  /** The small texts, as they were last read. @type {Map<string, string | undefined>} */
  #stored = new Map();
  /** In order. Those that the back end refused stay, and are tried again. @type {Edit[][]} */
  #waiting = [];
  /** @type {WeakSet<Edit[]>} */
  #written = new WeakSet();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** The edits that the back end has refused. @type {Edit[]} */
  refused = [];

  /** @param {BackEnd} backEnd @param {(written: string[]) => void} hear Told after each try at writing. */
  constructor(backEnd, hear) {
    this.#backEnd = backEnd;
    this.#hear = hear;
  }

  /** Read small texts again. @param {string[]} [keys] All, by default. @returns Whether they could be read. */
  refresh(keys) {
    return this.#inTurn(async () => {
      const found = await this.#backEnd.read("small", keys).catch(() => null);
      if (found && !keys) this.#stored.clear();
      for (const [key, text] of found ?? []) this.#stored.set(key, text);
      return Boolean(found);
    });
  }

  /** A small text. @param {string} key */
  text(key) {
    return this.#edited(key, this.#stored.get(key));
  }

  /** Those of small texts, some of which may be gone. */
  keys() {
    return [...new Set([...this.#stored.keys(), ...this.#waiting.flat().map(({ key }) => key)])];
  }

  /** A text as it is stored now. @param {Size} size @param {string} key */
  fetch(size, key) {
    return this.#inTurn(async () => {
      const [found] = await this.#backEnd.read(size, [key]).catch(() => []);
      return this.#edited(key, found?.[1]);
    });
  }

  /** @param {Size} size */
  fetchKeys(size) {
    return this.#inTurn(async () => {
      const keys = new Set(await this.#backEnd.keys(size).catch(() => []));
      for (const { key, change } of this.#waiting.flat().filter((edit) => edit.size === size)) {
        if (change(undefined) !== undefined) keys.add(key);
      }
      return [...keys];
    });
  }

  /** Make all of these edits or none. @param {Edit[]} edits @returns Whether they are stored. */
  change(edits) {
    this.#waiting.push(edits);
    return this.#inTurn(async () => {
      const tried = new Set(this.#waiting.includes(edits) ? [] : this.#waiting);
      // This one first: it may be a removal that makes room for those that were refused.
      for (const next of [edits, ...this.#waiting]) {
        if (tried.has(next) || !this.#waiting.includes(next)) continue;
        const group = this.#tiedTo(next);
        for (const member of group) tried.add(member);
        await this.#write(group);
      }
      return this.#written.has(edits);
    });
  }

  /** Give up the changes that are under way, for the next page to `finish`. @returns {Swap[][]} */
  handOver() {
    const texts = new Map(this.#stored);
    const underWay = this.#waiting.filter(([first]) => !this.refused.includes(first));
    this.#waiting = this.#waiting.filter((edits) => !underWay.includes(edits));
    return underWay.map((edits) =>
      edits.map(({ size, key, change, seen }) => {
        const before = texts.has(key) ? texts.get(key) : seen?.();
        texts.set(key, change(before));
        return { size, key, before, after: texts.get(key) };
      }),
    );
  }

  /** Make those changes that the last page did not get to. @param {Swap[][]} changes */
  finish(changes) {
    return this.#inTurn(async () => {
      for (const swaps of changes) {
        const tell = () => this.#hear(swaps.map(({ key }) => key));
        await this.#backEnd.write(swaps.map(swapping)).then(tell, () => {});
      }
    });
  }

  /** Forget all, as after an erasure. */
  forget() {
    this.#stored.clear();
    this.#waiting = [];
    this.refused = [];
  }

  /** @param {Edit[][]} group */
  async #write(group) {
    const edits = group.flat();
    /** @type {Map<string, string | undefined>} */
    const results = new Map();
    // Back may wake a page whose changes the next page has made since.
    const isGivenUp = () => !group.every((member) => this.#waiting.includes(member));
    /** @param {Edit} edit @returns {Edit} */
    const noting = (edit) => ({
      ...edit,
      change(before) {
        if (isGivenUp()) throw new Error("given up");
        const after = edit.change(before);
        if (edit.size === "small") results.set(edit.key, after);
        return after;
      },
    });
    this.refused = this.refused.filter((edit) => !edits.includes(edit));
    try {
      await this.#backEnd.write(edits.map(noting));
    } catch {
      if (!isGivenUp()) this.refused.push(...edits);
      return this.#hear([]);
    }
    for (const [key, text] of results) this.#stored.set(key, text);
    for (const member of group) this.#written.add(member);
    this.#waiting = this.#waiting.filter((member) => !group.includes(member));
    this.#hear(edits.map(({ key }) => key));
  }

  /** Changes to one thing are stored together, or a later one would overtake a refused one. @param {Edit[]} edits */
  #tiedTo(edits) {
    const group = new Set([edits]);
    for (const member of group) {
      for (const other of this.#waiting) if (overlap(member, other)) group.add(other);
    }
    return this.#waiting.filter((member) => group.has(member));
  }

  /** @param {string} key @param {string} [stored] */
  #edited(key, stored) {
    const edits = this.#waiting.flat().filter((edit) => edit.key === key);
    return edits.reduce((text, { change }) => change(text), stored);
  }

  /** @template T @param {() => Promise<T>} action */
  #inTurn(action) {
    const result = this.#queue.then(action);
    this.#queue = result.catch(() => {});
    return result;
  }
}
