import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import subsetFont from "subset-font";
import { cutDown } from "./fonts.js";
import { PACKAGES } from "./output.js";

test("a cut-down font has its reserved name only in its copyright", async () => {
  const file = "@fontsource/im-fell-english/files/im-fell-english-latin-400-normal.woff2";
  const shipped = await cutDown(readFileSync(join(PACKAGES, file)), "abc");
  const plain = Buffer.from(await subsetFont(shipped, "abc", { targetFormat: "sfnt" }));
  const text = plain.toString("latin1").replaceAll("\0", "");
  assert.match(text, /Igino Marini .* Reserved Font Name IM FELL/);
  assert.equal(text.match(/FELL/g).length, 1);
  assert.match(text, /LudothequeSerif/);
});
