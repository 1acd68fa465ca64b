import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import type { Page } from "playwright-core";
import samples from "../samples/first-release.json";
import { tour } from "./tour.ts";
import {
  centreOf,
  closeAll,
  closeProfiles,
  faults,
  FINGER,
  holdTime,
  KEYBOARD,
  MOUSE,
  newProfile,
  openFile,
  openTab,
  playToTheEnd,
  press,
  see,
  site,
  spot,
  start,
  tap,
  visit,
} from "./visitor.ts";

afterEach(closeProfiles);
after(closeAll);

const SHORT_PULUC = { pieces: "2", track: "5" };
const SHORT_DAMES = { board: "diamond-7", pegs: "3" };

const holds = (page: Page, name: string, contents: string): Promise<unknown> =>
  page.waitForSelector(`${spot(name)}[aria-label*="${contents}"]`);

const WHOLE_GAMES = [
  { kind: "dames", choices: SHORT_DAMES, by: "touch", hands: FINGER, width: 320, height: 568 },
  { kind: "puluc", choices: SHORT_PULUC, by: "touch", hands: FINGER, width: 390, height: 844 },
  { kind: "dames", choices: SHORT_DAMES, by: "mouse", hands: MOUSE, width: 1280, height: 800 },
  { kind: "puluc", choices: SHORT_PULUC, by: "mouse", hands: MOUSE, width: 568, height: 320 },
  { kind: "dames", choices: SHORT_DAMES, by: "keyboard", hands: KEYBOARD, width: 844, height: 390 },
  { kind: "puluc", choices: SHORT_PULUC, by: "keyboard", hands: KEYBOARD, width: 320, height: 568 },
];

for (const { kind, choices, by, hands, width, height } of WHOLE_GAMES) {
  test(`a whole game of ${kind} by ${by}, in which nothing moves at ${width} by ${height}`, async () => {
    const page = await visit({ viewport: { width, height } });
    await start(page, kind, choices);
    const frames = new Set<string>();
    const measure = async (): Promise<void> => {
      const { boxes, overflow } = await page.evaluate(() => ({
        boxes: [...document.querySelectorAll(".spot, .bar .button, #menu, #headline")].map(
          (part) => part.getBoundingClientRect().toJSON() as DOMRect,
        ),
        overflow: [
          document.documentElement.scrollWidth - innerWidth,
          document.documentElement.scrollHeight - innerHeight,
        ],
      }));
      assert.deepEqual(overflow, [0, 0]);
      assert(
        boxes.every(
          (box) => box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height,
        ),
      );
      frames.add(JSON.stringify(boxes));
    };
    await measure();
    if (kind === "dames") {
      await tap(page, "i5");
      await see(page, ".refusal", "First tap one of your own pieces.");
      await measure();
    }
    await playToTheEnd(page, hands, measure);
    assert.equal(frames.size, 1);
    await see(page, "#sheet-title", /You win!|Blue wins!/);
  });
}

test("Tab and the arrows reach a move, which is said aloud", async () => {
  const page = await visit();
  await start(page, "dames", { company: "together" });
  await page.focus("#menu");
  for (const key of ["Tab", "Enter", "ArrowUp", "ArrowUp", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await see(
    page,
    "#voice",
    /Red made 1 jump\. From row 15, hole \d to row 13, hole \d\. Blue’s turn/,
  );
  await page.press("#undo", "Enter");
  await see(page, "#voice", "The move was taken back. Red’s turn");
});

test("a finger drags a marble, which snaps to the nearest hole that it can reach", async () => {
  const page = await visit({ reducedMotion: "no-preference" });
  await start(page, "dames", { company: "together" });
  const from = await centreOf(page, spot("d1"));
  const to = await centreOf(page, spot("e5"));
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  await touch.send("Input.dispatchTouchEvent", {
    type: "touchMove",
    touchPoints: [{ x: to.x, y: to.y - 24 }],
  });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await holds(page, "e5", "Red");
});

test("a double tap does no more than one tap", async () => {
  const doubleTap = async (page: Page, selector: string): Promise<void> => {
    const { x, y } = await centreOf(page, selector);
    await holdTime(page);
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x, y);
  };
  const profile = await newProfile();
  const page = await openTab(profile);
  await start(page, "dames", { company: "together", players: "ACE" });
  await page.click("#menu");
  await doubleTap(page, ".menu .button:last-child");
  await see(page, "#sheet-title", "Who gives up?");
  assert.equal(await page.textContent(".log"), "");

  await page.reload();
  await page.click("#menu");
  await press(page, "Give up");
  await doubleTap(page, ".button-danger:has-text('Purple')");
  await see(page, "#voice", "Purple gave up. Red’s turn");
  assert.equal(await page.locator(".log li").count(), 1);

  const puluc = await openTab(profile);
  await start(puluc, "puluc", { company: "together" });
  await doubleTap(puluc, "#main");
  await see(puluc, "#guidance", "There is only one move.");
});

test("a review draws both moves, and its retry outlives a reload", async () => {
  const page = await visit();
  await openFile(page, "d1-e5 n1-m5 e5-e4 o1-m7 e4-e3 p1-o1 d2-e6 n4-m9 e6-d2 n2-m6\nresign A\n");
  await page.click("#main");
  await page.click("#review");
  await page.click("#next");
  await see(page, "h1", "2 / 10");
  await page.click('#next-slip[aria-disabled="false"]');
  await page.waitForSelector(".board .arrow-played .arrow-head");
  const better = await page.getAttribute(".board .arrow-advice .arrow-line", "points");
  const title = await page.textContent("h1");

  await page.click("#retry");
  await page.reload();
  await see(page, "#guidance", "Find a better move.");
  await page.click("#hint");
  assert.equal(await page.getAttribute(".arrow-advice .arrow-line", "points"), better);
  await page.click("#end-retry");
  await see(page, "h1", title ?? "");
});

test("two friends play by links, each holding one side", async () => {
  const zoe = await visit({ permissions: ["clipboard-read", "clipboard-write"] });
  await zoe.click("#new-dames");
  await zoe.check('input[value="link"]');
  await zoe.fill("#name-0", "Zoé");
  await zoe.fill("#name-3", "<b>Léo</b>");
  await zoe.click("#start");
  await tap(zoe, "d1", "e5");
  await see(zoe, "#headline", "Waiting for <b>Léo</b>");
  await zoe.click("#main");
  await zoe.click("#copy");
  await see(zoe, ".link-outcome", "Copied!");
  const invitation = await zoe.evaluate(() => navigator.clipboard.readText());
  await zoe.click("#close");
  await tap(zoe, "n1", "m5");
  await holds(zoe, "m5", "empty");

  const leo = await visit({ locale: "fr" }, `${invitation}).`);
  await see(leo, "#headline", "À toi de jouer");
  assert.equal(await leo.getAttribute("#undo", "aria-disabled"), "true");
  await tap(leo, "n1", "m5");
  await leo.click("#main");
  await zoe.goto(await leo.inputValue("#link"));
  await holds(zoe, "m5", "Blue");
  await see(zoe, "#headline", "Your turn");

  await leo.goto(invitation);
  await see(leo, "#guidance", "C’était un ancien lien.");
  await leo.goto(`${site.address}#/`);
  await see(leo, ".game-row", "Contre Zoé");
  assert.equal(await leo.locator(".game-row").count(), 1);
});

test("Back goes from screen to screen, also after a link, and names and comments stay text", async () => {
  const page = await visit({}, site.address + (samples[3]?.link ?? ""));
  await see(page, "#headline", "<b>Zoé</b>’s turn");
  await page.click("#menu");
  await press(page, "Look back at the moves");
  await see(page, ".comment", "<img src=x onerror=alert(1)>");
  await page.goBack();
  await page.click("#menu");
  await press(page, "How to play");
  await page.click("#back");
  await page.waitForSelector(".is-playable");
  await page.goBack();
  await see(page, ".game-row", "<b>Zoé</b> and Léo");
  await page.goForward();
  await holds(page, "m5", "Blue");
});

test("a reload loses nothing: before a move, while the computer waits, after an undo or a throw", async () => {
  const page = await visit();
  await start(page, "dames");
  await page.reload();
  await holdTime(page);
  await tap(page, "d1", "e5");
  await see(page, "#headline", "Blue’s turn");
  await page.reload();
  await see(page, "#headline", "Your turn");
  await page.click("#undo");
  await page.reload();
  await page.click("#menu");
  await press(page, "Redo");
  await holds(page, "e5", "Red");

  await page.click("#back");
  await start(page, "puluc", { company: "together" });
  await page.click("#main");
  const score = await page.textContent(".dice:not(.dice-spent) .score");
  await page.reload();
  assert.equal(await page.textContent(".dice:not(.dice-spent) .score"), score);
});

test("another tab follows the game", async () => {
  const first = await visit();
  await start(first, "dames", { company: "together" });
  const second = await openTab(first.context(), first.url());
  await first.bringToFront();
  await tap(first, "d1", "e5");
  await second.bringToFront();
  await see(second, "#guidance", "This game went on in another tab.");
  await holds(second, "e5", "Red");
});

test("with all storage blocked, the game and the warning outlive a reload", async () => {
  const profile = await newProfile();
  await profile.addInitScript(() => {
    const get = (): never => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  const page = await openTab(profile);
  await start(page, "dames", { company: "together" });
  await tap(page, "d1", "e5");
  await page.reload();
  await holds(page, "e5", "Red");
  await page.click("#unsaved");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  assert.match(readFileSync(await file.path(), "utf8"), /d1-e5/);
});

test("it can be installed, and plays offline", async () => {
  const page = await visit({ serviceWorkers: "allow" });
  await page.evaluate(() => navigator.serviceWorker.ready);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, data?.includes("standalone")], [[], true]);
  site.missing = /./;
  await page.context().setOffline(true);
  const offline = await openTab(page.context());
  await start(offline, "dames");
  await tap(offline, "d1", "e5");
  await see(offline, "#voice", /^Blue .* Your turn$/);
});

test("the board comes before the engine, which is tried again, and then held", async () => {
  site.missing = /^(engine|worker)/;
  const page = await visit();
  await start(page, "dames");
  await tap(page, "d1", "e5");
  await see(page, "#guidance", "The computer could not load.");
  site.missing = null;
  await press(page, "Try again");
  await see(page, "#headline", "Your turn");
  site.missing = /./;
  await page.click("#hint");
  await page.waitForSelector(".arrow-advice");
});

test("the page's own thread compiles only the rules, which hold no weights", async () => {
  const profile = await newProfile();
  await profile.addInitScript(() => {
    const sizes: number[] = [];
    const instantiate = WebAssembly.instantiate.bind(WebAssembly);
    const counted = (bytes: ArrayBuffer, imports: WebAssembly.Imports): unknown => {
      sizes.push(bytes.byteLength);
      return instantiate(bytes, imports);
    };
    Object.assign(WebAssembly, {
      instantiate: counted,
      instantiateStreaming: null,
      compile: null,
      Instance: class {},
    });
    Object.assign(window, { sizes });
  });
  const page = await openTab(profile);
  await page.click("#new-puluc");
  await page.fill("#skill", "20");
  await page.click("#more summary");
  await page.check('input[name="pieces"][value="2"]');
  await page.click("#start");
  await playToTheEnd(page, FINGER);

  const built = (prefix: string): Buffer =>
    readFileSync(`dist/${readdirSync("dist").find((name) => name.startsWith(prefix))}`);
  assert.deepEqual(await page.evaluate("sizes"), [built("rules").length]);
  const networks = readdirSync("../dames-engine/weights", { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".bin"))
    .map((name) => readFileSync(`../dames-engine/weights/${name}`))
    .filter((weights) => weights.length > 0);
  assert(networks.length > 0);
  for (const weights of networks) {
    const excerpt = weights.subarray(weights.length / 4, weights.length / 4 + 256);
    assert.deepEqual(
      [built("engine").includes(excerpt), built("rules").includes(excerpt)],
      [true, false],
    );
  }
});

test("a browser that cannot start the page says why", async () => {
  const old = await newProfile();
  // This is how a browser without wasm SIMD refuses the module.
  await old.addInitScript(() => {
    const instantiate = (): Promise<never> =>
      Promise.reject(new WebAssembly.CompileError("no SIMD"));
    Object.assign(WebAssembly, { instantiate });
  });
  const page = await old.newPage();
  await Promise.all([old.waitForEvent("weberror"), page.goto(site.address)]);
  await page.getByText("This browser is too old").waitFor();
  assert.match(faults.pop() ?? "", /no SIMD/);

  site.missing = /^page/;
  const cut = await (await newProfile()).newPage();
  await cut.goto(site.address);
  await cut.getByText("The games did not load").waitFor();
});

for (const [colorScheme, viewport] of [
  ["light", { width: 390, height: 844 }],
  ["dark", { width: 1280, height: 800 }],
] as const) {
  test(`axe finds nothing serious on any screen in the ${colorScheme}`, async () => {
    const page = await visit({
      colorScheme,
      viewport,
      locale: colorScheme === "dark" ? "fr" : "en",
    });
    await page.evaluate(axe.source);
    const findings: string[] = [];
    await tour(page, async (name) => {
      await page.waitForSelector("html:not(.is-shielded)");
      const { violations } = await page.evaluate<axe.AxeResults>(
        'axe.run({ resultTypes: ["violations"], preload: false })',
      );
      const serious = violations.filter(
        ({ impact }) => impact === "serious" || impact === "critical",
      );
      findings.push(...serious.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0]?.html}`));
    });
    assert.deepEqual(findings, []);
  });
}

test("the site is at most 2 MB compressed", (context) => {
  const sizes = readdirSync("dist").map(
    (name) => gzipSync(readFileSync(`dist/${name}`), { level: 9 }).length,
  );
  const total = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(`${total} bytes`);
  assert(total <= 2_000_000);
});
