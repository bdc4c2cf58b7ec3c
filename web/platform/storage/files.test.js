import assert from "node:assert/strict";
import { test } from "node:test";
import { downloadName, toAscii } from "./files.js";

test("a file's name keeps the letters of any alphabet, and nothing that leaves a folder", () => {
  assert.equal(downloadName("focus-Иван"), "ludotheque-focus-Иван.json");
  assert.equal(downloadName("focus-../Zoé <b>"), "ludotheque-focus--Zoé-b-.json");
});

test("JSON in ASCII has the same value", () => {
  const value = { name: "Miloš \\é 👩‍👧\n" };
  const text = toAscii(JSON.stringify(value, null, 2));
  assert.match(text, /^[ -~\n]+$/);
  assert.deepEqual(JSON.parse(text), value);
});
