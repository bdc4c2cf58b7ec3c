import assert from "node:assert/strict";
import { test } from "node:test";
import { iconSvg } from "./icons.js";

test("an icon that does not exist is named", () => {
  assert.throws(() => iconSvg("fluent-emoji-flat:absent"), /no icon fluent-emoji-flat:absent/);
});
