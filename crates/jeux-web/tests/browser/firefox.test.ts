// Tests the main paths in Firefox, through WebDriver BiDi.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, type Page } from "puppeteer-core";
import { ACCEPTING_TAPS, browserPath, skipPauses, TIMEOUT_MS } from "./any-browser.ts";
import { serve } from "./server.ts";

const site = await serve();
const browser = await launch({
  browser: "firefox",
  executablePath: browserPath("FIREFOX", "firefox-esr"),
  timeout: TIMEOUT_MS,
  extraPrefsFirefox: { "ui.prefersReducedMotion": 1, "intl.accept_languages": "en" },
});
const pageErrors: unknown[] = [];

after(async () => {
  await browser.close();
  site.close();
  assert.deepEqual(pageErrors, []);
});

/** Opens the site in a profile of its own. */
async function visit(address = site.address): Promise<Page> {
  const page = await (await browser.createBrowserContext()).newPage();
  page.setDefaultTimeout(TIMEOUT_MS);
  page.on("pageerror", (error) => pageErrors.push(error));
  await page.setViewport({ width: 800, height: 600 });
  await page.evaluateOnNewDocument(skipPauses);
  await page.goto(address);
  return page;
}

/** Waits for an element whose "id:text" matches a pattern, and returns that. */
async function waitForText(page: Page, selector: string, pattern = /(?:)/): Promise<string> {
  const found = await page.waitForFunction(
    (wanted, source) => {
      const texts = [...document.querySelectorAll(wanted)].map(
        (element) => `${element.id}:${element.textContent}`,
      );
      return texts.find((text) => new RegExp(source).test(text));
    },
    { polling: 20 },
    selector,
    pattern.source,
  );
  return String(await found.jsonValue());
}

async function click(page: Page, ...selectors: string[]): Promise<void> {
  for (const selector of selectors) {
    await waitForText(page, `${ACCEPTING_TAPS} :is(${selector})`);
    await page.click(selector);
  }
}

/** Follows the hints, as the page says them aloud, until the result shows. */
async function playToTheEnd(page: Page): Promise<void> {
  for (;;) {
    const next = await waitForText(
      page,
      '#again, :is(#main, #hint)[aria-disabled="false"]',
      /^(again:|main:Throw|hint:)/,
    );
    if (next.startsWith("again")) return;
    await click(page, next.startsWith("main") ? "#main" : "#hint");
    if (next.startsWith("main")) continue;
    const [, to] = / to (.+)\./.exec(await waitForText(page, "#announcement", /Hint\./)) ?? [];
    await click(page, `.spot[aria-label^="${to},"]`);
  }
}

test("a whole game of each kind, a review, Back and a reload", async () => {
  const page = await visit();
  await click(
    page,
    "#new-dames",
    "#more summary",
    '[value="diamond-7"]',
    '[name="pegs"][value="3"]',
    "#start",
  );
  await playToTheEnd(page);
  await click(page, "#review");
  await waitForText(page, ".grade");
  await page.evaluate(() => history.go(-2));

  await click(
    page,
    "#new-puluc",
    "#more summary",
    '[name="pieces"][value="2"]',
    '[name="track"][value="5"]',
    "#start",
  );
  await playToTheEnd(page);
  await page.reload();
  assert.match(await waitForText(page, "#headline"), /You win!|Blue wins!/);
});

test("a friend opens a link and plays a side", async () => {
  const zoe = await visit();
  await click(
    zoe,
    "#new-dames",
    '[value="link"]',
    "#start",
    '[data-spot="d1"]',
    '[data-spot="e5"]',
    "#main",
  );
  await waitForText(zoe, "#link");
  const leo = await visit(await zoe.$eval("input#link", (field) => field.value));
  await click(leo, '[data-spot="n1"]', '[data-spot="m5"]', "#main");
  assert.equal(await waitForText(leo, "#headline", /Waiting/), "headline:Waiting for Red");
});
