import assert from "node:assert/strict";
import { test } from "node:test";
import { CASES } from "../../../generated/focus/cases.js";
import { FIRST_CLASSIC, nextCase } from "./next-case.js";

/** @param {{ name: string }[]} solved */
const after = (...solved) => nextCase(Object.fromEntries(solved.map(({ name }) => [name, 1])));

test("the next case is the first unsolved one of the furthest chapter begun", () => {
  assert.equal(after(), CASES[0]);
  assert.equal(after(CASES[0], CASES[2]), CASES[1]);
  assert.equal(after(FIRST_CLASSIC), CASES[CASES.indexOf(FIRST_CLASSIC) + 1]);
});

test("skipped cases come last, and then there is none", () => {
  assert.equal(after(...CASES.slice(1)), CASES[0]);
  assert.equal(after(...CASES), undefined);
});
