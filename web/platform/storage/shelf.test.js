import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

/** As in a browser, its own properties are what it stores. */
class Storage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

Object.assign(globalThis, {
  document: { documentElement: { dataset: {} } },
  location: new URL("https://library.test/games/"),
  addEventListener() {},
  BroadcastChannel: undefined, // An open one would keep Node running.
  RUNTIME: { wheel: { file: "rules.whl" } },
});
const { entries, readRecord, shelve } = await import("./shelf.js");

beforeEach((t) => {
  globalThis.localStorage = new Storage();
  t.mock.timers.enable({ apis: ["Date"], now: 1000 });
});

const named = (name, count) => Array.from({ length: count }, (_, index) => `${name}-${index}`);

/** One after the other, a minute apart. */
function play(t, keys, outcome) {
  for (const key of keys) {
    t.mock.timers.tick(60_000);
    const screen = { players: [], view: { outcome } };
    shelve({ key, record: `record of ${key}`, screen, memory: null }, "");
  }
}

test("a finished match goes once ten newer ones have ended", (t) => {
  const finished = named("finished", 11);
  play(t, finished, { score: 1 });
  assert.deepEqual(
    entries().map(({ key }) => key),
    finished.slice(1).reverse(),
  );
});

test("an unfinished match stays, however old it is and however many there are", (t) => {
  const unfinished = named("unfinished", 12);
  play(t, unfinished, null);
  play(t, named("finished", 12), { score: 1 });
  for (const key of unfinished) assert.equal(readRecord(key), `record of ${key}`);
});
