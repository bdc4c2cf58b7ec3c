import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange, cluePlace } from "./arrangement.js";

const table = (columns) => ({
  columns,
  gridSize: columns ** 2,
  dealt: Array(columns * (columns + 1)),
});
const isInside = (box, outer) =>
  box.x >= outer.x - 0.01 &&
  box.y >= outer.y - 0.01 &&
  box.x + box.width <= outer.x + outer.width + 0.01 &&
  box.y + box.height <= outer.y + outer.height + 0.01;

test("cards are large enough to press, and every clue stays in its tray", () => {
  const stages = [
    [320, 320],
    [320, 396],
    [360, 470],
    [390, 660],
    [570, 390],
    [820, 950],
    [1050, 900],
  ];
  for (const [width, height] of stages) {
    for (const columns of [3, 4]) {
      const { places, trays } = arrange(width, height, table(columns));
      for (const box of [...places, ...trays]) {
        assert.ok(isInside(box, { x: 0, y: 0, width, height }), `${width}×${height}`);
        assert.ok(Math.min(box.width, box.height) >= 44, `${width}×${height}`);
      }
      for (let count = 1; count <= 9; count++) {
        assert.ok(isInside(cluePlace(trays[0], count - 1, count), trays[0]));
      }
    }
  }
});

test("on a phone, the clues of a whole round are 40 px wide, and 29 px on the smallest", () => {
  const clue = (width, height) => cluePlace(arrange(width, height, table(4)).trays[0], 7, 8).width;
  assert.ok(Math.min(clue(360, 470), clue(390, 660)) >= 40);
  assert.ok(clue(320, 396) >= 29);
});
