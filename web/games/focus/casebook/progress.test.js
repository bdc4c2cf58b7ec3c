import assert from "node:assert/strict";
import { test } from "node:test";
import { isSameName, isWhole, merged, readProgress, withRound, withStars } from "./progress.js";

const DAY = "2026-12-25";
const nobody = () => readProgress({ name: "Zoé" });
const attempt = (scores) => ({ scores, isClosed: scores.length === 3, isComposed: true });
const after = (...rounds) =>
  rounds.reduce((progress, scores) => withRound(progress, DAY, attempt(scores)), nobody());

test("a case keeps the most stars that one match has won", () => {
  const stars = [2, 1, 3, 2].reduce(
    (progress, count) => withStars(progress, "egg", count),
    nobody(),
  );
  assert.deepEqual(stars.stars, { egg: 3 });
});

test("a better second try does not replace the first", () => {
  const progress = after([4], [4, 0], [4, 0, 9], [20], [20, 20], [20, 20, 20]);
  assert.deepEqual(progress.days[DAY].scores, [4, 0, 9]);
});

test("starting again after a poor round closes the first try where it stood", () => {
  assert.deepEqual(after([0], [0], [0, 20], [0, 20, 20]).days[DAY].scores, [0]);
});

test("a file adds to the device, and takes nothing from it", () => {
  const held = { ...after([4], [4, 0], [4, 0, 9]), stars: { egg: 3, bath: 1 } };
  const brought = readProgress({
    name: "zoé",
    stars: { egg: 1, bath: 2, farm: 1 },
    days: { [DAY]: attempt([20, 20, 20]), "2026-12-24": attempt([1, 2, 3]) },
  });
  const both = merged(held, brought);
  assert.deepEqual([both.name, both.stars], ["Zoé", { egg: 3, bath: 2, farm: 1 }]);
  assert.deepEqual(both.days[DAY].scores, [4, 0, 9]);
  assert.deepEqual(both.days["2026-12-24"].scores, [1, 2, 3]);
});

test("what a later release stored is kept, and what is damaged is dropped", () => {
  const stored = JSON.parse(`{"name": "Zoé", "hat": "red", "days": {"${DAY}": {"scores": "9"}},
    "stars": {"new-case": 2, "egg": 99, "bath": "3", "__proto__": 1}}`);
  assert.deepEqual(readProgress(stored), {
    name: "Zoé",
    hat: "red",
    stars: { "new-case": 2 },
    days: {},
  });
  for (const junk of [null, 7, "text", [1]]) {
    assert.deepEqual(readProgress(junk), { name: "", stars: {}, days: {} });
  }
});

test("a name is the same however it was typed", () => {
  assert.ok(isSameName(" zoe\u0301  M ", "Zoé m"));
  assert.ok(!isSameName("Zoé", "Zoe"));
});

test("a name loses its control characters", () => {
  assert.equal(readProgress({ name: "Zoé\0" }).name, "Zoé");
});

test("a file's player is whole only if no star and no day would be dropped", () => {
  const player = { name: "Zoé", stars: { egg: 3, later: 1 }, days: { [DAY]: attempt([16]) } };
  assert.ok(isWhole(player) && isWhole({ name: "", later: true }));
  for (const change of [
    { name: 7 },
    { stars: { egg: "3" } },
    { stars: 3 },
    { days: { [DAY]: attempt(["16"]) } },
    { days: { [DAY]: { scores: [16], isClosed: "false" } } },
    { days: { "25/12/2026": attempt([16]) } },
  ]) {
    assert.ok(!isWhole({ ...player, ...change }), JSON.stringify(change));
  }
});
