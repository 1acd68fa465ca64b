import assert from "node:assert/strict";
import { test } from "node:test";
import type { DamesLayout } from "../../app/rules/types.ts";
import { snap, walk } from "../../app/view/board/geometry.ts";
import { layTrack } from "../../app/view/board/track.ts";
import { Tab } from "./device.ts";

test("each arrow key is undone by its opposite, from every hole", () => {
  const layout = new Tab().start("dames").table.layout as DamesLayout;
  const holes = layout.holes.map(({ spot, x, y }) => ({ spot, x: 40 * x, y: 40 * y }));
  const keys = ["ArrowUp", "ArrowLeft", "ArrowRight", "ArrowDown"];
  let moves = 0;
  for (const { spot, x } of holes) {
    for (const [index, key] of keys.entries()) {
      const there = walk(holes, { spot, column: x }, key);
      if (there.spot === spot) continue;
      moves += 1;
      assert.equal(walk(holes, there, keys[3 - index] ?? "").spot, spot);
    }
  }
  // Only the two tips and the ends of the 17 rows stop a key.
  assert.equal(moves, 4 * 121 - 2 - 2 * 17);
});

test("a near miss means the legal target, and a far one means where it fell", () => {
  const spots = [0, 1, 2].map((x) => ({ spot: String(x), x, y: 0 }));
  const at = (x: number): string | null =>
    snap({ x, y: 0 }, spots, { wanted: ["0"], reach: 0.8, limit: 1 });
  assert.deepEqual([0.7, 1, 2.5, 4].map(at), ["0", "1", "2", null]);
});

test("every track fits the smallest screens with squares of at least 32 pixels", () => {
  for (const [width, height] of [
    [308, 318],
    [306, 304],
    [378, 550],
    [528, 374],
  ] as const) {
    for (let squares = 7; squares <= 27; squares += 1) {
      const track = layTrack({ width, height, squares, isTurned: false, hasTray: true });
      assert(Math.min(track.squareWidth, track.squareHeight) >= 32, `${squares} in ${width}`);
      assert(track.squares.every(({ x, y }) => 0 < x && x < width && 0 < y && y < height));
    }
  }
});
