// Audits every screen for accessibility, and tests the light and the dark colours.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { ACCEPTING_TAPS } from "../any-browser.ts";
import { visit } from "../chromium.ts";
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
