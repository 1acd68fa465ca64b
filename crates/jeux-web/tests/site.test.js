import assert from "node:assert/strict";
import { after, test } from "node:test";
import { choose, download, openFile, openSite, playToTheEnd, tap } from "./site.js";

const site = await openSite();
after(async () => {
  await site.close();
  assert.deepEqual(site.faults, [], "no script fails, and nothing is asked of another host");
});

const newTab = async (options) => (await site.visitor(options)).tab();
const label = (page, place) => page.getAttribute(`#at-${place}`, "aria-label");
const PEOPLE = { "seat-D": "person" };

test("a game of dames is played to its end, reviewed, and played again", async () => {
  const page = await newTab();
  await choose(page, "dames", { board: "star-37" });
  await playToTheEnd(page);
  assert.match(await page.textContent("h1"), /You win/);
  assert.match(await download(page), /^format: 2\ngame: dames-chinoises\n.*board=star-37/);
  await page.tap("#review");
  await page.waitForSelector(".graph");
  assert.ok((await page.locator("#moves li").count()) > 10);
  await page.tap("#close-review");
  await page.tap("#again");
  assert.equal(await label(page, "e7"), "e7, peg of A");
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
});

test("a game of Puluc is played to its end in French", async () => {
  const page = await newTab({ locale: "fr-CA" });
  await choose(page, "puluc", { pieces: "3", throws: "2" });
  await playToTheEnd(page);
  assert.match(await page.textContent("#guidance"), /(Rouge|Bleu) gagne \(tous capturés\)/);
  assert.equal(await page.getAttribute("html", "lang"), "fr");
});

test("one tap starts a game, the keyboard plays it, and it survives a reload", async () => {
  const page = await newTab();
  await page.tap("#start-dames");
  await page.focus("#at-d1");
  for (const key of ["Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await page.waitForSelector("#last:has-text('D plays')");
  const record = await download(page);
  assert.match(record, /1\. d1-e[56]\n2\. /);
  await page.reload();
  assert.equal(await download(page), record);
  await page.tap("#undo");
  assert.equal(await label(page, "d1"), "d1, peg of A");
  await page.tap("#redo");
  assert.equal(await download(page), record);
});

test("a chain is built hop by hop, and a wrong hop is explained", async () => {
  const page = await newTab();
  await openFile(page, "tag seat-d: human\nd1-e5 n1-m5");
  await page.tap("#hops");
  await tap(page, "b1", "d1", "g5");
  assert.match(await page.textContent("#remark"), /hop 2/);
  await page.tap("#back");
  await tap(page, "d1", "f4", "f4");
  assert.equal(await page.textContent("#last"), "A plays b1-d1-f4.");
});

test("two tabs that go on with one game keep a game each", async () => {
  const { tab } = await site.visitor();
  const first = await tab();
  await choose(first, "dames", PEOPLE);
  await tap(first, "d1", "e5");
  const second = await tab();
  await second.tap("[data-act=resume]");
  await tap(second, "n1", "m5");
  await first.reload();
  await tap(first, "n4", "m9");
  const stored = await first.evaluate(() => Object.values(localStorage).map((text) => JSON.parse(text).record.trim().split(" ").pop()));
  assert.deepEqual(stored.sort(), ["n1-m5", "n4-m9"]);
});

test("a link holds the whole game, and a damaged one is refused", async () => {
  const page = await newTab();
  await choose(page, "dames", PEOPLE);
  await tap(page, "c1", "e7");
  await page.tap("#resign");
  await page.tap("#share");
  const [link, { tab }] = [await page.inputValue("#link"), await site.visitor()];
  assert.equal(await download(await tab(link)), await download(page));
  assert.match(await (await tab(link.slice(0, -9))).textContent(".notice"), /damaged or cut short/);
});

test("a review finds the turning point, which can be tried again beside the game", async () => {
  const page = await newTab();
  await openFile(page, "rules: pieces=2\nstart: 1/-/-/R/-/B/-/-/-/-/0 R\n2:0-2 2:5-3 resign R");
  await page.tap("#review");
  await page.tap("[data-act=retry]");
  await tap(page, 3, 5);
  assert.match(await page.textContent("h1"), /You win/);
  await page.tap("#home");
  assert.equal(await page.locator(".saved li").count(), 2);
});

test("a bad file or stored game gets a message and loses nothing, and text stays text", async () => {
  const page = await newTab();
  const markup = "<img src=x id=made>";
  await openFile(page, `tag seat-a: ${markup}\ntag seat-d: human\nd1-e5 # ${markup}`);
  assert.equal(await page.textContent("#comment"), markup);
  await page.tap("#home");
  await openFile(page, "d1-e5\n<b>d2-e6</b>");
  assert.match(await page.textContent(".notice"), /line 2, move 2, "<b>d2-e6<\/b>"/);
  await page.evaluate(() => localStorage.setItem("jeux-game-0", "{"));
  await page.tap("#dismiss");
  await page.tap("[data-act=resume][data-value=jeux-game-0]");
  assert.match(await page.textContent(".notice"), /damaged/);
  assert.equal(await page.evaluate(() => localStorage.length), 2);
  await page.tap("#game");
  assert.deepEqual([await label(page, "e5"), await page.locator("#made").count()], ["e5, peg of A", 0]);
});

test("with storage blocked the game goes on, and says that it is not saved", async () => {
  const { context, tab } = await site.visitor();
  await context.addInitScript(() => {
    const refuse = () => {
      throw new Error("blocked");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
  });
  const page = await tab();
  await choose(page, "dames", PEOPLE);
  await tap(page, "d1", "e5");
  assert.match(await page.textContent("[role=alert]"), /not saved/);
  assert.match(await download(page), /1\. d1-e5/);
});

test("an undo cancels the computer's thinking", async () => {
  const page = await newTab();
  await choose(page, "dames", { "seat-D": "expert", jumps: "unlimited" });
  const started = page.waitForEvent("worker");
  await tap(page, "d1", "e5");
  const ended = (await started).waitForEvent("close");
  await page.tap("#undo");
  await ended;
  assert.doesNotMatch(await download(page), /1\./);
});
