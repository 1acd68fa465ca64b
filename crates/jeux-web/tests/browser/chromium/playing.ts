// Plays by touch, by mouse and by keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import {
  centreOf,
  clickButton,
  freezeTime,
  KEYBOARD,
  MOUSE,
  newProfile,
  openFile,
  openTab,
  playToTheEnd,
  spotSelector,
  startGame,
  tap,
  TOUCH,
  visit,
  waitForFirstEntry,
  waitForSpot,
  waitForText,
} from "../chromium.ts";

const SHORT_PULUC = { pieces: "2", track: "5" };
const SHORT_DAMES = { board: "diamond-7", pegs: "3" };

/** Red has thrown a 2, the first of two throws, and can capture with 1-3. Blue has lost a piece. */
const TWO_THROWS =
  "format: 2\ngame: puluc\nrules: track=5 pieces=3 throws=2\nstart: 2/R/-/B/-/-/1 R+ 2\n";

const WHOLE_GAMES = [
  { kind: "dames", choices: SHORT_DAMES, by: "touch", input: TOUCH, width: 320, height: 568 },
  { kind: "puluc", choices: SHORT_PULUC, by: "touch", input: TOUCH, width: 390, height: 844 },
  { kind: "dames", choices: SHORT_DAMES, by: "mouse", input: MOUSE, width: 1280, height: 800 },
  { kind: "puluc", choices: SHORT_PULUC, by: "mouse", input: MOUSE, width: 568, height: 320 },
  { kind: "dames", choices: SHORT_DAMES, by: "keyboard", input: KEYBOARD, width: 844, height: 390 },
  { kind: "puluc", choices: SHORT_PULUC, by: "keyboard", input: KEYBOARD, width: 320, height: 568 },
];

/** Returns where the board's spots and the controls are, and checks that all are on the screen. */
async function measureLayout(page: Page): Promise<string> {
  const { boxes, screen, content } = await page.evaluate(() => {
    const parts = document.querySelectorAll(".spot, .action-bar .button, #menu, #headline");
    const { scrollWidth, scrollHeight } = document.documentElement;
    return {
      boxes: [...parts].map((part) => part.getBoundingClientRect().toJSON() as DOMRect),
      screen: { width: innerWidth, height: innerHeight },
      content: { width: scrollWidth, height: scrollHeight },
    };
  });
  assert.deepEqual(content, screen);
  for (const { left, top, right, bottom } of boxes) {
    assert(left >= 0 && top >= 0 && right <= screen.width && bottom <= screen.height);
  }
  return JSON.stringify(boxes);
}

for (const { kind, choices, by, input, width, height } of WHOLE_GAMES) {
  test(`a whole game of ${kind} by ${by} moves nothing at ${width}x${height}`, async () => {
    const page = await visit({ viewport: { width, height } });
    await startGame(page, kind, choices);
    const firstLayout = await measureLayout(page);
    const checkLayout = async (): Promise<void> => {
      assert.equal(await measureLayout(page), firstLayout);
    };
    if (kind === "dames") {
      await tap(page, "i5");
      await waitForText(page, ".refusal", "First tap one of your own pieces.");
      await checkLayout();
    }
    await playToTheEnd(page, input, checkLayout);
    await waitForText(page, "#modal-title", /You win!|Blue wins!/);
  });
}

test("the smallest screens give a hole 19 pixels, and a square of any track 32", async () => {
  const page = await visit();
  const boards: { kind: string; choices: Record<string, string>; spot: string; pixels: number }[] =
    [
      // A hole's button is a little narrower than the space between two holes.
      { kind: "dames", choices: {}, spot: "i5", pixels: 19 * (38 / 40) },
      { kind: "puluc", choices: { track: "9" }, spot: "3", pixels: 32 },
      { kind: "puluc", choices: { track: "25" }, spot: "3", pixels: 32 },
    ];
  for (const { kind, choices, spot, pixels } of boards) {
    for (const viewport of [
      { width: 320, height: 568 },
      { width: 568, height: 320 },
    ]) {
      await page.setViewportSize(viewport);
      await startGame(page, kind, { company: "together", ...choices });
      const box = await page.locator(spotSelector(spot)).boundingBox();
      assert(box);
      const size = kind === "dames" ? box.width : Math.min(box.width, box.height);
      assert(size >= pixels, `${kind} has ${size} pixels at a width of ${viewport.width}`);
      await page.click("#back");
    }
  }
});

test("Tab and the arrows reach a move, which is said aloud", async () => {
  const page = await visit();
  await startGame(page, "dames", { company: "together" });
  await page.focus("#menu");
  for (const key of ["Tab", "Enter", "ArrowUp", "ArrowUp", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  await waitForText(
    page,
    "#announcement",
    /Red made 1 jump\. From row 15, hole \d to row 13, hole \d\. Blue’s turn/,
  );
  await page.press("#undo", "Enter");
  await waitForText(page, "#announcement", "The move was taken back. Red’s turn");
});

test("a finger drags a marble, which snaps to the nearest hole that it can reach", async () => {
  const page = await visit({ reducedMotion: "no-preference" });
  await startGame(page, "dames", { company: "together" });
  const from = await centreOf(page, spotSelector("d1"));
  const to = await centreOf(page, spotSelector("e5"));
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  await touch.send("Input.dispatchTouchEvent", {
    type: "touchMove",
    touchPoints: [{ x: to.x, y: to.y - 24 }],
  });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await waitForSpot(page, "e5", "Red");
});

test("a double tap does no more than one tap", async () => {
  const doubleTap = async (page: Page, selector: string): Promise<void> => {
    const { x, y } = await centreOf(page, selector);
    await freezeTime(page);
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x, y);
  };
  const profile = await newProfile();
  const page = await openTab(profile);
  await startGame(page, "dames", { company: "together", players: "ACE" });
  await page.click("#menu");
  await doubleTap(page, ".menu .button:last-child");
  await waitForText(page, "#modal-title", "Who gives up?");
  assert.equal(await page.textContent(".recent-moves"), "");

  await page.reload();
  await page.click("#menu");
  await clickButton(page, "Give up");
  await doubleTap(page, ".button-danger:has-text('Purple')");
  await waitForText(page, "#announcement", "Purple gave up. Red’s turn");
  assert.equal(await page.locator(".recent-moves li").count(), 1);

  const puluc = await openTab(profile);
  await startGame(puluc, "puluc", { company: "together" });
  await doubleTap(puluc, "#main");
  await waitForText(puluc, "#guidance", "There is only one move.");
});

test("a review draws both moves, and its retry outlives a reload", async () => {
  const page = await visit();
  await openFile(page, "d1-e5 n1-m5 e5-e4 o1-m7 e4-e3 p1-o1 d2-e6 n4-m9 e6-d2 n2-m6\nresign A\n");
  await page.click("#main");
  await page.click("#review");
  await page.click("#next");
  await waitForText(page, "h1", "2 / 10");
  await page.click('#next-mistake[aria-disabled="false"]');
  await page.waitForSelector(".board .arrow-played .arrow-head");
  const better = await page.getAttribute(".board .arrow-advice .arrow-line", "points");
  const title = await page.textContent("h1");

  await page.click("#retry");
  await waitForFirstEntry(page);
  await page.goBack();
  await waitForText(page, ".game-row", /Real game: Blue wins!.*Another try/);
  await page.goForward();
  await page.reload();
  await waitForText(page, "#guidance", "Find a better move.");
  await page.click("#hint");
  assert.equal(await page.getAttribute(".arrow-advice .arrow-line", "points"), better);
  await page.click("#end-retry");
  await waitForText(page, "h1", title ?? "");
});

test("pieces hop in both games, unless the system asks for less motion", async () => {
  const profile = await newProfile({ reducedMotion: "no-preference" });
  await profile.addInitScript(() => {
    const page = Object.assign(window, { hops: 0 });
    SVGGElement.prototype.animate = function (this: Element, ...parameters) {
      page.hops += 1;
      return Element.prototype.animate.apply(this, parameters);
    };
  });
  const page = await openTab(profile);
  await openFile(page, TWO_THROWS);
  await tap(page, "1", "3");
  await page.waitForFunction(() => Reflect.get(window, "hops") === 1);
  await page.click("#back");
  await startGame(page, "dames", { company: "together" });
  await tap(page, "d1", "e5");
  await page.waitForFunction(() => Reflect.get(window, "hops") === 2);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await tap(page, "n1", "m5");
  await waitForSpot(page, "m5", "Blue");
  assert.equal(await page.evaluate("hops"), 2);
});

test("Puluc shows which throw this is, the piles' directions and the lost pieces", async () => {
  const page = await visit();
  await openFile(page, TWO_THROWS);
  await waitForText(page, ".badge", "Throw 1 of 2");
  assert.equal(await page.locator(".direction").count(), 2);
  assert.deepEqual(await page.locator(".out text").allTextContents(), ["Out 0", "Out 1"]);
  await tap(page, "1", "3");
  await waitForText(page, ".badge", "Throw 2 of 2");
  await page.waitForSelector(".burst");
});

test("with six players, the mover's goal has a flag in the mover's colour", async () => {
  const page = await visit();
  await startGame(page, "dames", { company: "together", players: "ABCDEF" });
  await page.waitForSelector(".flagged-goal.colour-0 .flag");
  await tap(page, "d1", "e5");
  await page.waitForSelector(".flagged-goal.colour-1 .flag");
});
