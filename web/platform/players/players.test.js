import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { disk, newDevice, page } from "../../../tests/fake-browser.js";
import { PREFIX } from "../site.js";
import { databaseBackEnd } from "../storage/back-ends.js";
import { eraseAll, read } from "../storage/device.js";
import { entries, readRecord, shelve } from "../storage/shelf.js";
import { changeTogether, openStore, STORE_DATABASE } from "../storage/store.js";
import { playerFile, takeIn } from "./file.js";
import { MARKS } from "./marks.js";
import { migratePlayers } from "./migration.js";
import {
  addPlayer,
  allPlayers,
  changePlayer,
  changeProgress,
  currentPlayer,
  mergePlayers,
  playerNamed,
  progressOf,
} from "./players.js";
import { isInAlbum, isSameTry, readProgress, withBest, withTry } from "./progress.js";
import { removePlayer } from "./removal.js";
import { matchesOf, SEATS, seated, seatPlayers } from "./seats.js";

const stored = (name) =>
  JSON.parse(readFileSync(new URL(`../../../tests/stored/${name}.json`, import.meta.url)));
const names = () =>
  allPlayers()
    .map(({ name }) => name)
    .sort();
const focusOf = (name) => progressOf(playerNamed(name).id, "focus");
const win = (id, name, count) =>
  changeProgress(id, "focus", (now) => withBest(now, "stars", name, count));
const settled = () => changeTogether();

async function emptyDevice() {
  await settled();
  eraseAll();
  newDevice();
}

/** Only what is on the disk is left. */
async function reload() {
  await settled();
  const local = { ...localStorage };
  eraseAll();
  Object.assign(localStorage, local);
  page.dispatchEvent(Object.assign(new Event("pageshow"), { persisted: true }));
  await MARKS.fetch("");
}

function restore(release) {
  for (const [key, text] of Object.entries(stored(`${release}/local-storage`))) {
    localStorage[PREFIX + key.replace("ludotheque:/library/games/:", "")] = text;
  }
}

function play(key, ids, moves = []) {
  const players = Object.keys(ids).map((seat) => ({ seat, kind: "human", name: "" }));
  const screen = { game: "focus", players, view: { outcome: null } };
  seatPlayers(key, ids);
  shelve({ key, record: JSON.stringify({ seed: 1, moves }), screen, memory: null }, "");
}

newDevice();
await openStore();
beforeEach(emptyDevice);

test("a name given later keeps what was won without one", async () => {
  await win(currentPlayer().id, "egg", 2);
  await changePlayer(currentPlayer().id, { name: " Mia\n".normalize("NFD") });
  await reload();
  assert.deepEqual([names(), focusOf("mia").stars], [["Mia"], { egg: 2 }]);
});

test("a merge loses nothing, even what is won afterwards under the old id, and can be undone", async () => {
  const [zoe, typo] = [addPlayer({ name: "Zoé" }), addPlayer({ name: "Zoe" })];
  await Promise.all([win(zoe.id, "egg", 3), win(typo.id, "egg", 1), win(typo.id, "farm", 2)]);
  play("a", { holmes: typo.id });
  const undo = mergePlayers(typo.id, zoe.id);
  await win(typo.id, "hound", 1);
  await reload();
  assert.deepEqual(focusOf("Zoé").stars, { egg: 3, farm: 2, hound: 1 });
  assert.deepEqual([names(), matchesOf(zoe.id).length], [["", "Zoé"], 1]);
  await undo();
  assert.deepEqual(focusOf("Zoe").stars, { egg: 1, farm: 2 });
});

test("a removed player leaves only the matches that they shared, and can be brought back", async () => {
  const [zoe, leo] = [addPlayer({ name: "Zoé" }), addPlayer({ name: "Léo" })];
  await win(zoe.id, "egg", 3);
  play("alone", { holmes: zoe.id });
  play("shared", { holmes: zoe.id, watson: leo.id });
  const undo = removePlayer(zoe.id);
  await reload();
  assert.deepEqual(
    entries().map(({ key }) => key),
    ["shared"],
  );
  assert.doesNotMatch(
    JSON.stringify(await databaseBackEnd(STORE_DATABASE).read("small")),
    /Zoé|egg/,
  );
  await undo();
  assert.deepEqual([focusOf("Zoé").stars, matchesOf(zoe.id).length], [{ egg: 3 }, 2]);
});

test("nobody has two seats, and the seats of matches long gone are forgotten", async () => {
  const { id } = addPlayer({ name: "Léo" });
  const both = ["holmes", "watson"].map((seat) => ({ seat, name: "Léo" }));
  assert.deepEqual(Object.keys(seated("a", both)), ["holmes"]);
  play("kept", { holmes: id });
  for (let count = 0; count < 40; count++) await seatPlayers(`guest${count}`, { watson: id });
  assert.deepEqual([SEATS.ids().length, SEATS.get("kept")], [22, { holmes: id }]);
});

test("a day's first try is one match, which a second neither closes nor replaces", () => {
  const at = (match, ...scores) => ({
    match,
    scores,
    isClosed: scores.length === 3,
    isComposed: true,
  });
  const after = (...tries) =>
    tries.reduce((all, now) => withTry(all, "day", now), { days: {} }).days.day;
  assert.deepEqual(after(at("a", 7), at("b", 7, 9, 9), at("a", 7, 1)), at("a", 7, 1));
  assert.deepEqual(after(at("a", 7, 1), at("a", 7)), at("a", 7, 1));
  assert.equal(isSameTry(at("a", 7, 8, 9), at("b", 7, 8, 9)), false);
});

test("a player's file carries their progress and matches, and opening it twice adds nothing", async () => {
  restore("release-2");
  await migratePlayers();
  const fields = JSON.parse(JSON.stringify(await playerFile(playerNamed("Zoé").id)));
  const before = [focusOf("Zoé"), matchesOf(fields.id).map(({ record }) => record)];
  await emptyDevice();
  for (const _ of [1, 2]) assert.equal((await takeIn({ fields })).isKept, true);
  await reload();
  assert.deepEqual(
    [focusOf("Zoé"), matchesOf(currentPlayer().id).map(({ record }) => record)],
    before,
  );
  assert.deepEqual(names(), ["Zoé"]);
});

test("the stored files of both formats open", async () => {
  for (const [file, matches] of [
    ["release-2/ludotheque-focus-Zoe", 0],
    ["release-3/ludotheque-Zoe", 10],
  ]) {
    await emptyDevice();
    const { id } = await takeIn({ fields: stored(file) });
    assert.deepEqual(focusOf("Zoé").stars, { egg: 3, snowman: 3, hound: 3 });
    assert.deepEqual(focusOf("Zoé").days["2026-12-22"].scores, [14, 15, 16]);
    assert.equal(matchesOf(id).length, matches);
  }
});

test("a file's match replaces only a shorter one of its own line", async () => {
  const { id } = addPlayer({ name: "Zoé" });
  play("a", { holmes: id }, [1, 2]);
  const fields = await playerFile(id);
  for (const [held, expected] of [
    [[1], [[1, 2]]],
    [[1, 2, 3], [[1, 2, 3]]],
    [
      [1, 9],
      [
        [1, 9],
        [1, 2],
      ],
    ],
  ]) {
    play("a", { holmes: id }, held);
    await takeIn({ fields });
    assert.deepEqual(
      entries().map(({ record }) => JSON.parse(record).moves),
      expected,
    );
  }
});

test("a file that is not whole changes nothing, and one that the disk refuses is not called kept", async () => {
  const fields = stored("release-3/ludotheque-Zoe");
  for (const changes of [
    { progress: { focus: { stars: { egg: "3" } } } },
    { matches: [{}] },
    { name: 1 },
  ]) {
    assert.deepEqual(await takeIn({ fields: { ...fields, ...changes } }), { problem: "damaged" });
  }
  assert.deepEqual(await takeIn({ fields: { ...fields, format: 3 } }), { problem: "newer" });
  assert.deepEqual(names(), [""]);
  disk.isFull = () => true;
  assert.equal((await takeIn({ fields })).isKept, false);
});

test("release 1's name, lessons, score and matches become a player's", async () => {
  restore("release-1");
  await migratePlayers();
  await reload();
  assert.deepEqual(
    [currentPlayer().name, focusOf("Zoé").scores],
    ["Zoé", { "focus base 1 any": 4 }],
  );
  assert.deepEqual(focusOf("Zoé").lessons, { "focus-mycroft": 1, "focus-sherlock": 1 });
  assert.equal(matchesOf(currentPlayer().id).length, 4);
});

test("release 2 is migrated whole, wherever the disk fills up", async () => {
  for (let room = 0; room < 30; room++) {
    await emptyDevice();
    restore("release-2");
    let writes = 0;
    disk.isFull = () => writes++ >= room;
    await migratePlayers();
    await reload();
    disk.isFull = () => false;
    await migratePlayers();
    await reload();
    assert.deepEqual([names(), currentPlayer().name], [["Léo", "Mamie", "Zoé"], "Zoé"]);
    assert.deepEqual(focusOf("Zoé").stars, { egg: 3, snowman: 3, hound: 3 });
    assert.deepEqual(focusOf("Zoé").scores, {
      "focus sherlock 1 day": 45,
      "focus sherlock 1 any": 47,
    });
    assert.equal(focusOf("Léo").days["2026-12-24"].match, "0ff4b4a5c880");
    assert.equal(Object.keys(focusOf("Léo").lessons).length, 6);
    assert.deepEqual(Object.values(MARKS.get("focus")), [[40]]);
    assert.deepEqual([read("focus-progress"), read("scores")], [null, null]);
    assert.ok(readRecord("0ff4b4a5c880"));
  }
});

test("what an old tab writes later is added, to a player who was renamed meanwhile", async () => {
  restore("release-2");
  await migratePlayers();
  await changePlayer(playerNamed("Léo").id, { name: "Léon" });
  const newValue = JSON.stringify({ players: [{ name: "Léo", stars: { farm: 2 } }] });
  page.dispatchEvent(
    Object.assign(new Event("storage"), { key: `${PREFIX}focus-progress`, newValue }),
  );
  await reload();
  assert.deepEqual(
    [names(), focusOf("Léon").stars],
    [["Léon", "Mamie", "Zoé"], { egg: 3, farm: 2 }],
  );
});

test("a case whose stars are older than the album is in it", () => {
  const progress = readProgress({ stars: { egg: 1, bath: 0 }, album: { first: 1 } });
  const held = ["first", "egg", "bath", "bone"].filter((name) => isInAlbum(progress, name));
  assert.deepEqual(held, ["first", "egg"]);
});
