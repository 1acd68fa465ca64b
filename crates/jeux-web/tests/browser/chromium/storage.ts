// Tests links, files, the Back button, reloads, other tabs, and a storage that refuses.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import samples from "../../samples/first-release.json";
import {
  clickButton,
  freezeTime,
  newProfile,
  openFile,
  openTab,
  site,
  startGame,
  tap,
  visit,
  waitForFirstEntry,
  waitForSpot,
  waitForText,
} from "../chromium.ts";

test("two friends play by links, each holding one side", async () => {
  const zoe = await visit({ permissions: ["clipboard-read", "clipboard-write"] });
  await zoe.click("#new-dames");
  await zoe.check('input[value="link"]');
  await zoe.fill("#name-0", "Zoé");
  await zoe.fill("#name-3", "<b>Léo</b>");
  await zoe.click("#start");
  await tap(zoe, "d1", "e5");
  await waitForText(zoe, "#headline", "Link not sent yet");
  await zoe.click("#main");
  await waitForText(zoe, "#headline", "Waiting for <b>Léo</b>");
  await zoe.click("#copy");
  await waitForText(zoe, ".copy-outcome", "Copied!");
  const invitation = await zoe.evaluate(() => navigator.clipboard.readText());
  await zoe.click("#close");
  await tap(zoe, "n1", "m5");
  await waitForSpot(zoe, "m5", "empty");

  const leo = await visit({ locale: "fr" }, `${invitation}).`);
  await waitForText(leo, "#headline", "À toi de jouer");
  assert.equal(await leo.getAttribute("#undo", "aria-disabled"), "true");
  await tap(leo, "n1", "m5");
  await leo.click("#main");
  await zoe.goto(await leo.inputValue("#link"));
  await waitForSpot(zoe, "m5", "Blue");
  await waitForText(zoe, "#headline", "Your turn");
  await waitForFirstEntry(zoe);
  await zoe.goBack();
  await waitForText(zoe, ".game-row", "Your turn");

  await leo.goto(invitation);
  await waitForFirstEntry(leo);
  await waitForText(leo, "#guidance", "C’était un ancien lien.");
  await leo.goto(`${site.address}#/`);
  await waitForText(leo, ".game-row", "Contre Zoé");
  assert.equal(await leo.locator(".game-row").count(), 1);
});

test("Back goes from screen to screen after a link, and names and comments stay text", async () => {
  const page = await visit({}, site.address + (samples[3]?.link ?? ""));
  await waitForText(page, "#headline", "<b>Zoé</b>’s turn");
  await page.click("#menu");
  await clickButton(page, "Look back at the moves");
  await waitForText(page, ".comment", "<img src=x onerror=alert(1)>");
  await page.goBack();
  await page.click("#menu");
  await clickButton(page, "How to play");
  await page.click("#back");
  await page.waitForSelector(".is-playable");
  await page.goBack();
  await waitForText(page, ".game-row", "<b>Zoé</b> and Léo");
  await page.goForward();
  await waitForSpot(page, "m5", "Blue");
});

test("a reload loses nothing: at the start, in a pause, after an undo or a throw", async () => {
  const page = await visit();
  await startGame(page, "dames");
  await page.reload();
  await freezeTime(page);
  await tap(page, "d1", "e5");
  await waitForText(page, "#headline", "Blue’s turn");
  await page.reload();
  await waitForText(page, "#headline", "Your turn");
  await page.click("#undo");
  await page.reload();
  await page.click("#menu");
  await clickButton(page, "Redo");
  await waitForSpot(page, "e5", "Red");

  await page.click("#back");
  await startGame(page, "puluc", { company: "together" });
  await page.click("#main");
  const score = await page.textContent(".dice:not(.dice-used) .score");
  await page.reload();
  assert.equal(await page.textContent(".dice:not(.dice-used) .score"), score);
});

test("another tab follows the game", async () => {
  const first = await visit();
  await startGame(first, "dames", { company: "together" });
  const second = await openTab(first.context(), first.url());
  await first.bringToFront();
  await tap(first, "d1", "e5");
  await second.bringToFront();
  await waitForText(second, "#guidance", "This game went on in another tab.");
  await waitForSpot(second, "e5", "Red");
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
  await startGame(page, "dames", { company: "together" });
  await tap(page, "d1", "e5");
  await page.reload();
  await waitForSpot(page, "e5", "Red");
  await page.click("#unsaved");
  const [file] = await Promise.all([page.waitForEvent("download"), clickButton(page, "Download")]);
  assert.match(readFileSync(await file.path(), "utf8"), /d1-e5/);
});

test("with the storage full, the warning shows until an old game is deleted", async () => {
  const page = await visit();
  await startGame(page, "dames", { company: "together" });
  await page.click("#back");
  await page.evaluate(() => {
    // Each size of filler is added until it no longer fits, and then a smaller one is tried.
    let count = 0;
    for (let size = 1 << 20; size >= 1;) {
      try {
        localStorage.setItem(`filler-${count}`, "x".repeat(size));
        count += 1;
      } catch {
        size >>= 1;
      }
    }
  });
  await startGame(page, "puluc");
  await page.reload();
  await page.waitForSelector("#unsaved");

  await page.click("#back");
  await waitForText(page, ".game-row", "Not saved");
  await page.click('.game-row:has-text("Chinese checkers") .button-round');
  await clickButton(page, "Delete");
  await page.click('.game-row:not(:has-text("Not saved")):has-text("Puluc") .button-row');
  await page.waitForSelector(".is-playable");
  assert.equal(await page.locator("#unsaved").count(), 0);
});

test("a file from an old word processor opens, with its dashes and accents", async () => {
  const page = await visit();
  // In Windows-1252, 0x96 is a dash.
  await openFile(page, Buffer.from("tag seat-d: Léo\nd1\x96e5\n", "latin1"));
  await waitForText(page, "#headline", "Léo’s turn");
});
