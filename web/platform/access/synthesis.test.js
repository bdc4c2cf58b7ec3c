import assert from "node:assert/strict";
import { test } from "node:test";
import SOUNDS from "./sounds.json" with { type: "json" };
import { SAMPLE_RATE, synthesise } from "./synthesis.js";

const peak = (samples) => samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
const between = (samples, from, to) => peak(samples.subarray(from * SAMPLE_RATE, to * SAMPLE_RATE));

test("each sound can be heard, is never loud, and ends without a click", () => {
  for (const [name, layers] of Object.entries(SOUNDS)) {
    const samples = synthesise(layers);
    assert.ok(peak(samples) > 0.03 && peak(samples) < 0.55, name);
    assert.ok(peak(samples.subarray(-20)) < 0.002, name);
  }
});

test("a die rattles, falls, and bounces ever more softly", () => {
  const die = synthesise(SOUNDS.die);
  assert.ok(between(die, 0, 0.13) > 10 * between(die, 0.15, 0.185));
  assert.ok(between(die, 0.19, 0.21) > 2 * between(die, 0.41, 0.43));
});
