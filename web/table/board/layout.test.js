import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut } from "./layout.js";

const zone = (kind, count, columns) => ({ kind, columns, pieces: Array(count).fill(null) });
const focus = (columns, clues) => ({
  zones: [
    zone("grid", columns ** 2, columns),
    zone("row", columns),
    zone("pile", clues),
    zone("pile", clues),
  ],
});
const isInside = (box, outer) =>
  box.x >= outer.x - 0.01 &&
  box.y >= outer.y - 0.01 &&
  box.x + box.width <= outer.x + outer.width + 0.01 &&
  box.y + box.height <= outer.y + outer.height + 0.01;

const isApart = (a, b) =>
  a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y || b.y + b.height <= a.y;

test("pieces are large enough to press, and each stays in its own zone", () => {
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
    const others = [
      [zone("grid", 5)],
      [zone("row", 3), zone("pile", 1), zone("pile", 0), zone("pile", 4)],
    ];
    for (const scene of [
      focus(3, 1),
      focus(4, 5),
      focus(4, 9),
      ...[3, 4].map((n) => ({ zones: [...focus(n, 4).zones, zone("heap", 0), zone("heap", 5)] })),
      ...others.map((zones) => ({ zones })),
    ]) {
      const { areas } = layOut(width, height, scene);
      for (const area of areas) {
        assert.ok(isInside(area, { x: 0, y: 0, width, height }), `${width}×${height}`);
        assert.ok(area.places.every((place) => isInside(place, area)));
        assert.ok(areas.every((other) => other === area || isApart(area, other)));
        for (const box of ["pile", "heap"].includes(area.zone.kind) ? [area] : area.places) {
          assert.ok(Math.min(box.width, box.height) >= 44, `${width}×${height}`);
        }
      }
    }
  }
});

test("on a phone, the clues of a whole round are 40 px wide, and 29 px on the smallest", () => {
  const clue = (width, height) => layOut(width, height, focus(4, 8)).areas[2].places[7].width;
  assert.ok(Math.min(clue(360, 470), clue(390, 660)) >= 40);
  assert.ok(clue(320, 396) >= 29);
});
