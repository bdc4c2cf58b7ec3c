import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { eraseAll, isKept, read, write } from "./device.js";
import { isOn, preference, setPreference } from "./preferences.js";

test("every module of storage can be imported without a browser", async () => {
  const files = readdirSync(import.meta.dirname).filter((name) => /^[^.]+\.js$/.test(name));
  assert.ok(files.includes("shelf.js"));
  for (const file of files) await import(`./${file}`);
});

test("what the browser will not take lasts as long as the page, and is known not to be kept", () => {
  assert.equal(write("score", "12"), false);
  assert.equal(read("score"), "12");
  assert.equal(isKept("score"), false);
});

test("no preference outlives an erasure", () => {
  setPreference("name-focus-holmes", "Zoé");
  setPreference("sound", true);
  assert.equal(preference("name-focus-holmes"), "Zoé");
  eraseAll();
  assert.equal(preference("name-focus-holmes"), undefined);
  assert.equal(isOn("sound"), false);
});
