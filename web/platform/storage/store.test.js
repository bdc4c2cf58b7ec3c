import assert from "node:assert/strict";
import { test } from "node:test";
import { openDB } from "idb";
import { disk, newDevice, page } from "../../../tests/fake-browser.js";
import { PREFIX } from "../site.js";
import { isSilent, sessionBackEnd } from "./back-ends.js";
import { eraseAll } from "./device.js";
import { notKept } from "./not-kept.js";
import { entries, shelve } from "./shelf.js";
import { TabCopy } from "./tab-copy.js";

let tabs = 0;

/** The store's module once more, as another tab or a reload has it. */
async function openTab() {
  const { Kind, openStore, changeTogether } = await import(`./store.js?tab=${++tabs}`);
  await openStore();
  const small = new Kind("list", { rescue: (name) => ({ name }) });
  return { small, large: new Kind("picture", { isLarge: true }), changeTogether, writes: [] };
}

const seeded = (seed) => (count) => {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return Math.floor((seed / 2 ** 32) * count);
};
const adding =
  (item) =>
  (now = []) => [...now, item];

for (let seed = 1; seed <= 8; seed++) {
  test(`every change of two tabs that was reported as kept is there at the end (${seed})`, async (t) => {
    newDevice();
    eraseAll();
    t.mock.timers.enable({ apis: ["Date"], now: 1e12 });
    const [random, failures] = [seeded(seed), seeded(-seed)];
    disk.isFull = () => failures(6) === 0;
    const open = [await openTab(), await openTab()];
    const [kept, removed, matches, all] = [[], [], [], []];
    for (let item = 0; item < 80; item++) {
      const [which, id, action] = [random(2), `id${random(3)}`, random(10)];
      const tab = open[which];
      const report = (write, list, fact) =>
        tab.writes.push(write.then((ok) => ok && list.push(fact)));
      if (action < 4) report(tab.small.change(id, adding(item)), kept, [id, item]);
      else if (action < 6) {
        const both = [tab.small, tab.large].map((kind) => kind.edit(id, adding(`both${item}`)));
        report(tab.changeTogether(...both), kept, [id, `both${item}`]);
      } else if (action === 6 && kept.length) {
        const index = kept.findIndex(([, old]) => typeof old === "number");
        for (const [from, old] of index < 0 ? [] : kept.splice(index, 1)) {
          report(
            tab.small.change(from, (now) => now.filter((other) => other !== old)),
            removed,
            [from, old],
          );
        }
      } else if (action === 7) {
        t.mock.timers.setTime(1e12 + (random(5) - 2) * 86_400_000);
        const screen = { game: "focus", players: [], view: { outcome: null } };
        const saved = { key: `m${item}`, record: `record ${item}`, screen, memory: null };
        if (shelve(saved, { address: "" })) matches.push(saved);
        assert.equal(entries()[0].key, saved.key);
      } else if (action === 8) {
        // Without waiting for the old page, whose last writes may or may not be made.
        all.push(...tab.writes);
        open[which] = await openTab();
      } else await Promise.all(tab.writes);
    }
    await Promise.all([...all, ...open.flatMap((tab) => tab.writes)]);

    const last = await openTab();
    assert.ok(kept.length > 5);
    for (const [id, item] of kept) assert.ok(last.small.get(id).includes(item), `${item} is lost`);
    for (const [id, item] of removed) assert.ok(!last.small.get(id).includes(item));
    for (const id of last.small.ids()) {
      const list = last.small.get(id);
      assert.equal(new Set(list).size, list.length, "a change was made twice");
      const halves = list.filter((item) => typeof item === "string");
      assert.deepEqual((await last.large.fetch(id)) ?? [], halves, "half a change was made");
    }
    for (const { key, record } of matches)
      assert.equal(localStorage[`${PREFIX}match:${key}`], record);
  });
}

test("a refused change is named, stays in its tab, and is stored once there is room", async () => {
  newDevice();
  const [one, other] = [await openTab(), await openTab()];
  const heard = new Promise((hear) => other.small.follow((id) => id === "stars" && hear()));
  const isNamed = () => notKept().some(({ name }) => name === "stars");
  disk.isFull = () => true;
  assert.equal(await one.small.change("stars", adding(1)), false);
  assert.deepEqual(
    [one.small.get("stars"), other.small.get("stars"), isNamed()],
    [[1], undefined, true],
  );
  disk.isFull = () => false;
  await one.small.change("other", adding(2));
  await heard;
  assert.deepEqual([other.small.get("stars"), isNamed()], [[1], false]);
});

test("a value that was refused never replaces a later one", async () => {
  newDevice();
  const { small } = await openTab();
  disk.isFull = () => true;
  await small.change("name", () => "old");
  disk.isFull = () => false;
  await small.change("name", () => "new");
  assert.deepEqual([small.get("name"), (await openTab()).small.get("name")], ["new", "new"]);
});

test("a database that does not answer is given up, and is used once it does", async (t) => {
  newDevice();
  await (await openTab()).small.change("a", adding(1));
  t.mock.timers.enable({ apis: ["setTimeout"] });
  // Every request waits behind an upgrade, which waits for this connection.
  const blocking = await openDB(`${PREFIX}store`);
  const upgrade = indexedDB.open(`${PREFIX}store`, 2);
  upgrade.onupgradeneeded = () => upgrade.transaction.abort();
  let tab;
  openTab().then((opened) => {
    tab = opened;
  });
  while (!tab) {
    await new Promise(setImmediate);
    t.mock.timers.tick(1000);
  }
  assert.deepEqual([isSilent(), await tab.small.change("a", adding(2))], [true, false]);
  const heard = new Promise((hear) => page.addEventListener("storeanswered", hear));
  blocking.close();
  await heard;
  await tab.changeTogether();
  assert.deepEqual(await tab.small.fetch("a"), [1, 2]);
});

for (const use of ["read", "write"]) {
  test(`a ${use} behind another page's endless transaction is given up`, async (t) => {
    newDevice();
    const tab = await openTab();
    await tab.small.change("a", adding(1));
    t.mock.timers.enable({ apis: ["setTimeout"] });
    const { store } = (await openDB(`${PREFIX}store`)).transaction("small", "readwrite");
    let [isFrozen, isAnswered] = [true, false];
    const hold = () => isFrozen && store.get("").then(hold);
    hold();
    (use === "read" ? tab.small.fetch("a") : tab.small.change("a", adding(2))).then(() => {
      isAnswered = true;
    });
    for (let second = 0; second < 20 && !isAnswered; second++) {
      await new Promise(setImmediate);
      t.mock.timers.tick(1000);
    }
    isFrozen = false;
    assert.deepEqual([isAnswered, isSilent()], [true, true]);
    await new Promise((hear) => page.addEventListener("storeanswered", hear));
    await tab.changeTogether();
    assert.deepEqual(await tab.small.fetch("a"), use === "read" ? [1] : [1, 2]);
  });
}

test("a page that wakes does not write what it had handed over, nor call it refused", async () => {
  const stored = new Map();
  let wake;
  const write = async (edits) => {
    await new Promise((resolve) => {
      wake = resolve;
    });
    for (const { key, change } of edits) stored.set(key, change(stored.get(key)));
  };
  const copy = new TabCopy({ write }, () => {});
  const changing = copy.change([{ size: "small", key: "a", change: (text = "") => `${text}+` }]);
  await new Promise(setImmediate);
  const [[{ key, after }]] = copy.handOver();
  stored.set(key, after);
  wake();
  await changing;
  assert.deepEqual([stored.get("a"), copy.refused], ["+", []]);
});

for (let ticks = 0; ticks < 12; ticks++) {
  test(`changes that are under way when a page is left are each made once (${ticks})`, async () => {
    newDevice();
    const old = await openTab();
    await old.changeTogether(old.small.edit("a", adding(0)), old.large.edit("a", adding(0)));
    for (const item of [1, 2]) {
      const seen = [0, 1].slice(0, item);
      old.changeTogether(
        old.small.edit("a", adding(item)),
        old.large.edit("a", adding(item), seen),
      );
    }
    for (let tick = 0; tick < ticks; tick++) await new Promise(setImmediate);
    page.dispatchEvent(new Event("pagehide"));
    const next = await openTab();
    assert.deepEqual(next.small.get("a"), [0, 1, 2]);
    assert.deepEqual(await next.large.fetch("a"), [0, 1, 2]);
    assert.deepEqual(Object.keys(sessionStorage), []);
  });
}

test("another tab hears of a change that was stored just as its page was left", async (t) => {
  newDevice();
  const [left, other] = [await openTab(), await openTab()];
  await left.small.change("a", () => "old");
  const { transaction } = IDBDatabase.prototype;
  const leave = () => {
    page.dispatchEvent(new Event("pagehide"));
    t.mock.method(BroadcastChannel.prototype, "postMessage", () => {});
  };
  t.mock.method(IDBDatabase.prototype, "transaction", function (sizes, mode) {
    const begun = transaction.call(this, sizes, mode);
    if (mode === "readwrite") begun.addEventListener("complete", leave);
    return begun;
  });
  await left.small.change("a", () => "new");
  assert.deepEqual([await other.small.fetch("a"), other.small.get("a")], ["new", "new"]);
});

test("looking leaves no database", async () => {
  newDevice();
  assert.equal(await (await openTab()).large.fetch("a"), undefined);
  assert.deepEqual(await indexedDB.databases(), []);
});

test("a kiosk's pictures leave room for its matches, and a refused change leaves no half", async () => {
  newDevice();
  const edit = (size, text) => ({ size, key: "a", change: () => text });
  await sessionBackEnd.write([edit("small", "before")]);
  await assert.rejects(
    sessionBackEnd.write([edit("small", "after"), edit("large", "x".repeat(4e6))]),
  );
  assert.deepEqual(Object.values(sessionStorage), ["before"]);
});
