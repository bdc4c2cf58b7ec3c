import assert from "node:assert/strict";
import { test } from "node:test";
import { onStage, shotOf } from "./camera.js";
import { boundsOf, centre, squaresOf } from "./geometry.js";

const following = (stage, hero) =>
  shotOf(stage, "forest", [centre(hero)], { isWide: false, drag: { x: 0, y: 0 } });

test("a tablet on its side and a laptop show every square, with forest to each edge", () => {
  for (const [width, height] of [
    [1024, 550],
    [1024, 620],
    [1366, 620],
    [1520, 930],
    [1920, 932],
  ]) {
    const shot = following({ width, height, top: 0 }, "leaf1");
    for (const square of squaresOf("forest")) {
      const { x, y } = onStage(shot, centre(square));
      assert.ok(x > 20 && x < width - 20 && y > 20 && y < height - 20, `${square} at ${width}`);
    }
    const forest = boundsOf("forest");
    const from = onStage(shot, forest);
    const to = onStage(shot, { x: forest.x + forest.width, y: forest.y + forest.height });
    assert.ok(from.x < 1 && from.y < 1 && to.x > width - 1 && to.y > height - 1, `at ${width}`);
  }
});

test("on an upright tablet, the strip covers no figure's head", () => {
  const stage = { width: 768, height: 831, top: 64 };
  for (const hero of squaresOf("forest")) {
    const shot = following(stage, hero);
    for (const { x, y } of squaresOf("forest").map((square) => centre(square))) {
      assert.ok(onStage(shot, { x, y: y - 74 }).y >= stage.top);
    }
  }
});
