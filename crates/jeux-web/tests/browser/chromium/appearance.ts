// Audits every screen for accessibility, and tests the colours and what fits on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { ACCEPTING_TAPS } from "../any-browser.ts";
import { openFile, startGame, visit } from "../chromium.ts";
import { tour } from "../tour.ts";

const AUDITS = [
  { colorScheme: "light", locale: "en", viewport: { width: 390, height: 844 } },
  { colorScheme: "dark", locale: "fr", viewport: { width: 1280, height: 800 } },
] as const;

for (const { colorScheme, locale, viewport } of AUDITS) {
  test(`axe finds nothing serious on any screen in the ${colorScheme} theme`, async () => {
    const page = await visit({
      colorScheme,
      viewport,
      locale,
    });
    await page.evaluate(axe.source);
    const findings: string[] = [];
    await tour(page, async (name) => {
      await page.waitForSelector(ACCEPTING_TAPS);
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

test("the colours follow the system until a person chooses them", async () => {
  const page = await visit({ colorScheme: "dark" });
  await page.waitForSelector('html[data-theme="dark"]');
  await page.emulateMedia({ colorScheme: "light" });
  await page.waitForSelector('html[data-theme="light"]');
  await page.click("#settings");
  await page.check('input[value="dark"]');
  await page.reload();
  await page.waitForSelector('html[data-theme="dark"] .home');
});

const SMALL_PHONE = { width: 375, height: 667 };

test("on a phone, the rules that unfold come into sight", async () => {
  const page = await visit({ viewport: SMALL_PHONE });
  await page.click("#new-dames");
  await page.waitForSelector(ACCEPTING_TAPS);
  await page.locator("#more summary").evaluate((summary) => summary.scrollIntoView(false));
  await page.tap("#more summary");
  await page.waitForFunction(() => {
    const firstRule = document.querySelector("#more .choice")?.getBoundingClientRect();
    const scroller = document.querySelector(".choices")?.getBoundingClientRect();
    return firstRule && scroller && firstRule.bottom <= scroller.bottom;
  });
});

test("a long guidance leaves no line under the board cut in half", async () => {
  const page = await visit();
  await startGame(page, "puluc", { company: "together" });
  await page.locator("#guidance").evaluate((guidance) => guidance.append(" And more.".repeat(30)));
  for (const viewport of [
    SMALL_PHONE,
    { width: 390, height: 844 },
    { width: 568, height: 320 },
    { width: 1280, height: 800 },
  ]) {
    await page.setViewportSize(viewport);
    const status = await page.locator(".status").boundingBox();
    const detail = await page.locator(".detail").boundingBox();
    const lineHeight = await page.$eval(".detail", (part) => getComputedStyle(part).lineHeight);
    assert(status && detail);
    assert(detail.y + detail.height <= status.y + status.height, `at a width of ${viewport.width}`);
    assert.equal(detail.height % parseFloat(lineHeight), 0);
  }
});

test("the French count of lost pieces fits its box", async () => {
  const page = await visit({ locale: "fr", viewport: SMALL_PHONE });
  await openFile(
    page,
    "format: 2\ngame: puluc\nrules: track=5 pieces=10\nstart: 10/-/-/-/-/-/0 B\n",
  );
  const box = page.locator(".out", { hasText: "Sortis 10" });
  const text = await box.locator("text").last().boundingBox();
  const frame = await box.locator("rect").first().boundingBox();
  assert(text && frame && text.width < frame.width);
});
