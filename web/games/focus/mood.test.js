import assert from "node:assert/strict";
import { test } from "node:test";
import { moodOf } from "./mood.js";

const watson = (event, more) =>
  moodOf("watson", { event, isActing: false, isAwaited: false, ...more });

test("a face follows what both players have seen", () => {
  assert.equal(watson(undefined, { isAwaited: true }), "thinking");
  assert.equal(watson({ kind: "take", seat: "holmes" }, { isActing: true }), "curious");
  assert.equal(watson({ kind: "spared", seat: "holmes" }), "startled");
  assert.equal(watson({ kind: "raise", seat: "watson" }), "eager");
  assert.equal(watson({ kind: "reveal", score: 3 }), "glad");
  assert.equal(watson({ kind: "reveal", score: 0 }), "sad");
});

test("a face never looks at which card was taken", () => {
  const take = {
    kind: "take",
    seat: "holmes",
    get card() {
      throw new Error("the card was read");
    },
  };
  assert.deepEqual(
    [true, false].map((isActing) => watson(take, { isActing })),
    ["curious", "calm"],
  );
});
