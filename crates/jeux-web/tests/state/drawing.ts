// Tests the geometry of the boards.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { DamesLayout } from "../../app/rules/types.ts";
import { moveCursor } from "../../app/view/board/cursor.ts";
import { snap } from "../../app/view/board/geometry.ts";
import { layOutTrack } from "../../app/view/board/puluc/track.ts";
import { Tab } from "./fake-tab.ts";

test("each arrow key is undone by its opposite, from every hole", () => {
  const layout = new Tab().start("dames").active.layout as DamesLayout;
  const holes = layout.holes.map(({ spot, x, y }) => ({ spot, x: 40 * x, y: 40 * y }));
  const opposites = {
    ArrowUp: "ArrowDown",
    ArrowDown: "ArrowUp",
    ArrowLeft: "ArrowRight",
    ArrowRight: "ArrowLeft",
  };
  let moves = 0;
  for (const { spot, x } of holes) {
    for (const [key, opposite] of Object.entries(opposites)) {
      const there = moveCursor(holes, { spot, column: x }, key);
      if (there.spot === spot) continue;
      moves += 1;
      assert.equal(moveCursor(holes, there, opposite).spot, spot);
    }
  }
  // Only the two tips and the ends of the 17 rows stop a key.
  assert.equal(moves, 4 * 121 - 2 - 2 * 17);
});

test("a near miss means the legal target, and a far one means where it fell", () => {
  const spots = [0, 1, 2].map((x) => ({ spot: String(x), x, y: 0 }));
  const at = (x: number): string | null =>
    snap({ x, y: 0 }, spots, { preferred: ["0"], preferredReach: 0.8, reach: 1 });
  assert.deepEqual([0.7, 1, 2.5, 4].map(at), ["0", "1", "2", null]);
});

/** The room that the styles leave for Puluc's track on some small screens. */
const ROOMS = [
  { screen: "320 by 568", width: 308, height: 372 },
  { screen: "568 by 320", width: 556, height: 196 },
  { screen: "390 by 844", width: 378, height: 550 },
  { screen: "844 by 390", width: 832, height: 266 },
];

test("every track fits the smallest screens with squares of at least 32 pixels", () => {
  for (const { screen, width, height } of ROOMS) {
    for (let squareCount = 7; squareCount <= 27; squareCount += 1) {
      const track = layOutTrack({ width, height, squareCount, isReversed: false, hasTray: true });
      assert(Math.min(track.squareWidth, track.squareHeight) >= 32, `${squareCount} at ${screen}`);
      assert(track.squares.every(({ x, y }) => 0 < x && x < width && 0 < y && y < height));
    }
  }
});

test("the usual track is straight on the smallest screens, even under a browser's bars", () => {
  for (const { width, height } of [...ROOMS, { width: 308, height: 280 }]) {
    const track = layOutTrack({ width, height, squareCount: 11, isReversed: false, hasTray: true });
    assert.equal(track.wall, 0);
  }
});
