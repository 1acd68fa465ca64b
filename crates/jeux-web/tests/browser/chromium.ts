// Uses the site in Chromium as a person would. Each step waits for a condition, never for a time.
import assert from "node:assert/strict";
import {
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Page,
} from "playwright-core";
import { ACCEPTING_TAPS, browserPath, skipPauses, TIMEOUT_MS } from "./any-browser.ts";
import { serve } from "./server.ts";

export const site = await serve();
const browser = await chromium.launch({
  executablePath: browserPath("CHROMIUM", "chromium"),
  args: ["--disable-background-networking", "--disable-gpu"],
  timeout: 0,
});

/** Errors in the page, and requests that leave the site. */
export const pageErrors: string[] = [];

/** Closes every profile, and fails if any of them had an error. */
export async function closeProfiles(): Promise<void> {
  site.unreachable = null;
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(pageErrors.splice(0), []);
}

export async function closeAll(): Promise<void> {
  await browser.close();
  site.close();
}

/** Returns a browser profile of its own, which is a phone unless the options say otherwise. */
export async function newProfile(options: BrowserContextOptions = {}): Promise<BrowserContext> {
  const context = await browser.newContext({
    locale: "en-GB",
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  context.setDefaultTimeout(TIMEOUT_MS);
  await context.addInitScript(skipPauses);
  context.on("weberror", (error) => pageErrors.push(error.error().stack ?? error.error().message));
  context.on("request", (request) => {
    if (!request.url().includes(new URL(site.address).host)) pageErrors.push(request.url());
  });
  return context;
}

export async function openTab(context: BrowserContext, address = site.address): Promise<Page> {
  const page = await context.newPage();
  await page.goto(address);
  await page.waitForSelector(".screen");
  return page;
}

/** Opens the site in a new profile. */
export async function visit(
  options: BrowserContextOptions = {},
  address = site.address,
): Promise<Page> {
  return openTab(await newProfile(options), address);
}

/** Makes some choices on the set-up screen, by the names and values of their radio buttons. */
export async function choose(page: Page, choices: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(choices)) {
    const option = page.locator(`input[name="${name}"][value="${value}"]`);
    if (!(await option.isVisible())) await page.click("#more summary");
    await option.check();
  }
}

export async function startGame(
  page: Page,
  kind: string,
  choices: Record<string, string> = {},
): Promise<void> {
  await page.click(`#new-${kind}`);
  await page.waitForSelector("#start");
  await choose(page, choices);
  await page.click("#start");
  await page.waitForSelector(".is-playable");
}

export async function openFile(page: Page, contents: string | Buffer): Promise<void> {
  await page.setInputFiles("#file", {
    name: "game.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(contents),
  });
}

export function spotSelector(name: string): string {
  return `[data-spot="${name}"]`;
}

/** Waits until a screen reader would say that a spot holds something, such as "Red" or "empty". */
export async function waitForSpot(page: Page, name: string, contents: string): Promise<void> {
  await page.waitForSelector(`${spotSelector(name)}[aria-label*="${contents}"]`);
}

export async function tap(page: Page, ...spots: string[]): Promise<void> {
  for (const name of spots) await page.tap(spotSelector(name));
}

export async function centreOf(page: Page, selector: string): Promise<{ x: number; y: number }> {
  await page.waitForSelector(ACCEPTING_TAPS);
  const box = await page.locator(selector).boundingBox();
  assert(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function waitForText(
  page: Page,
  selector: string,
  text: string | RegExp,
): Promise<void> {
  await page.locator(selector).filter({ hasText: text }).first().waitFor({ state: "attached" });
}

/**
 * Clicks a button by its name. One in a dialog is preferred, since dialogs come last in the page.
 */
export async function clickButton(page: Page, name: string): Promise<void> {
  await page.getByRole("button", { name, exact: true }).last().click();
}

/** Waits until the page has stepped back from a duplicate entry, to the one just after home. */
export async function waitForFirstEntry(page: Page): Promise<void> {
  await page.waitForFunction(() => (history.state as { depth?: number } | null)?.depth === 1);
}

/** Makes every pause from now on last until the page is reloaded. */
export async function freezeTime(page: Page): Promise<void> {
  await page.waitForSelector(ACCEPTING_TAPS);
  await page.evaluate(() => Object.assign(window, { isTimeFrozen: true }));
}

/** A way to press a button, and to move a selected piece. Each string is a selector. */
interface InputMethod {
  press(page: Page, selector: string): Promise<void>;
  move(page: Page, from: string, to: string): Promise<void>;
}

export const TOUCH: InputMethod = {
  press: (page, selector) => page.tap(selector),
  move: (page, _from, to) => page.tap(to),
};

export const MOUSE: InputMethod = {
  press: (page, selector) => page.click(selector),
  async move(page, from, to) {
    const origin = await centreOf(page, from);
    const end = await centreOf(page, to);
    await page.mouse.move(origin.x, origin.y);
    await page.mouse.down();
    // The piece is dropped a little off its target, as a hand would drop it.
    await page.mouse.move(end.x + 9, end.y + 7, { steps: 2 });
    await page.mouse.up();
  },
};

export const KEYBOARD: InputMethod = {
  press: (page, selector) => page.press(selector, "Enter"),
  move: (page, _from, to) => page.press(to, "Enter"),
};

/** Follows the hints, as the page says them aloud, until the result shows. */
export async function playToTheEnd(
  page: Page,
  input: InputMethod,
  afterEachStep?: () => Promise<void>,
): Promise<void> {
  const canThrow = '#main[aria-disabled="false"]:text-is("Throw")';
  for (;;) {
    const next = await page.waitForSelector(`#again, ${canThrow}, #hint[aria-disabled="false"]`);
    const id = await next.getAttribute("id");
    await afterEachStep?.();
    if (id === "again") return;
    await input.press(page, `#${id}`);
    if (id !== "hint") continue;
    const hint = await page.textContent('#announcement:has-text("Hint.")');
    const [, from, to] = /From (.+) to (.+)\./.exec(hint ?? "") ?? [];
    await afterEachStep?.();
    await input.move(page, `.spot[aria-label^="${from},"]`, `.spot[aria-label^="${to},"]`);
  }
}
