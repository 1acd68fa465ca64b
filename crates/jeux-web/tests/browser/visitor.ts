// Uses the site in Chromium as a person would. Every step waits for a condition, and never for a time.
import assert from "node:assert/strict";
import {
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Page,
} from "playwright-core";
import { browserPath, serve, skipPauses } from "./server.ts";

export const site = await serve();
const browser = await chromium.launch({
  executablePath: browserPath("CHROMIUM", "chromium"),
  args: ["--disable-background-networking", "--disable-gpu"],
  timeout: 0,
});

/** Errors in the page, and requests that leave the site. */
export const faults: string[] = [];

export async function closeProfiles(): Promise<void> {
  site.missing = null;
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(faults.splice(0), []);
}

export async function closeAll(): Promise<void> {
  await browser.close();
  site.close();
}

export async function newProfile(options: BrowserContextOptions = {}): Promise<BrowserContext> {
  const context = await browser.newContext({
    locale: "en-GB",
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 180_000));
  await context.addInitScript(skipPauses);
  context.on("weberror", (fault) => faults.push(fault.error().stack ?? fault.error().message));
  context.on("request", (request) => {
    if (!request.url().includes(new URL(site.address).host)) faults.push(request.url());
  });
  return context;
}

export async function openTab(context: BrowserContext, address = site.address): Promise<Page> {
  const page = await context.newPage();
  await page.goto(address);
  await page.waitForSelector(".screen");
  return page;
}

export async function visit(
  options: BrowserContextOptions = {},
  address = site.address,
): Promise<Page> {
  return openTab(await newProfile(options), address);
}

export async function choose(page: Page, choices: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(choices)) {
    const option = page.locator(`input[name="${name}"][value="${value}"]`);
    if (!(await option.isVisible())) await page.click("#more summary");
    await option.check();
  }
}

export async function start(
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

export async function openFile(page: Page, text: string): Promise<void> {
  await page.setInputFiles("#file", {
    name: "game.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });
}

export const spot = (name: string): string => `[data-spot="${name}"]`;

export async function tap(page: Page, ...spots: string[]): Promise<void> {
  for (const name of spots) await page.tap(spot(name));
}

export async function centreOf(page: Page, selector: string): Promise<{ x: number; y: number }> {
  await page.waitForSelector("html:not(.is-shielded)");
  const box = await page.locator(selector).boundingBox();
  assert(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function see(page: Page, selector: string, text: string | RegExp): Promise<void> {
  await page.locator(selector).filter({ hasText: text }).first().waitFor({ state: "attached" });
}

export async function press(page: Page, name: string): Promise<void> {
  await page.getByRole("button", { name, exact: true }).last().click();
}

export async function holdTime(page: Page): Promise<void> {
  await page.waitForSelector("html:not(.is-shielded)");
  await page.evaluate(() => Object.assign(window, { isTimeHeld: true }));
}

/** A way to use a control, and to make a move between two spots. */
export interface Hands {
  use(page: Page, selector: string): Promise<void>;
  move(page: Page, from: string, to: string): Promise<void>;
}

export const FINGER: Hands = {
  use: (page, selector) => page.tap(selector),
  move: (page, _from, to) => page.tap(to),
};

export const MOUSE: Hands = {
  use: (page, selector) => page.click(selector),
  async move(page, from, to) {
    const origin = await centreOf(page, from);
    const end = await centreOf(page, to);
    await page.mouse.move(origin.x, origin.y);
    await page.mouse.down();
    await page.mouse.move(end.x + 9, end.y + 7, { steps: 2 });
    await page.mouse.up();
  },
};

export const KEYBOARD: Hands = {
  use: (page, selector) => page.press(selector, "Enter"),
  move: (page, _from, to) => page.press(to, "Enter"),
};

/** Follows the hints, as the page says them aloud, until the result shows. */
export async function playToTheEnd(
  page: Page,
  hands: Hands,
  afterEachStep?: () => Promise<void>,
): Promise<void> {
  const canThrow = '#main[aria-disabled="false"]:text-is("Throw")';
  for (;;) {
    const next = await page.waitForSelector(`#again, ${canThrow}, #hint[aria-disabled="false"]`);
    const id = await next.getAttribute("id");
    await afterEachStep?.();
    if (id === "again") return;
    await hands.use(page, `#${id}`);
    if (id !== "hint") continue;
    const hint = await page.textContent('#voice:has-text("Hint.")');
    const [, from, to] = /From (.+) to (.+)\./.exec(hint ?? "") ?? [];
    await afterEachStep?.();
    await hands.move(page, `.spot[aria-label^="${from},"]`, `.spot[aria-label^="${to},"]`);
  }
}
