// Serves the built site from a subfolder, and opens it as a person would.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

export async function openSite() {
  const server = createServer(async (request, response) => {
    const name = request.url.match(/^\/some\/folder\/([\w.]*)$/)?.[1];
    const file = name === undefined ? "missing" : name || "index.html";
    const body = await readFile(new URL(`../dist/${file}`, import.meta.url)).catch(() => null);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "text/plain" }).end(body);
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  const address = `http://127.0.0.1:${server.address().port}/some/folder/`;
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-background-networking"] });
  const faults = [];

  /** A browser profile of its own, in which the pauses between moves are skipped. */
  async function visitor(options = {}) {
    const context = await browser.newContext({ locale: "en-GB", viewport: { width: 360, height: 740 }, hasTouch: true, ...options });
    context.setDefaultTimeout(60_000);
    await context.addInitScript(() => {
      const wait = setTimeout;
      window.setTimeout = (work, time) => wait(work, time < 5000 ? 0 : time);
    });
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on("request", (request) => request.url().includes(new URL(address).host) || faults.push(request.url()));
    const tab = async (url = address) => {
      const page = await context.newPage();
      await page.goto(url);
      await page.waitForSelector("main");
      return page;
    };
    return { context, tab };
  }

  return { visitor, faults, close: () => Promise.all([browser.close(), new Promise((closed) => server.close(closed).closeAllConnections())]) };
}

export async function choose(page, game, choices) {
  await page.click(`#options-${game} summary`);
  for (const [name, value] of Object.entries(choices)) await page.selectOption(`#choose-${name}`, value);
  await page.tap(`#start-${game}`);
}

export async function tap(page, ...places) {
  for (const place of places) await page.tap(`#at-${place}`);
}

export const openFile = (page, text) => page.setInputFiles("#file", { name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

export async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  return readFile(await file.path(), "utf8");
}

/** Follows the hints until the game is over. */
export async function playToTheEnd(page) {
  for (;;) {
    const next = await page.waitForSelector("#again, #throw:enabled, #hint:enabled");
    const id = await next.getAttribute("id");
    if (id === "again") return;
    await page.tap(`#${id}`);
    if (id === "hint") {
      const hint = await page.textContent("#guidance:has-text('%')");
      await tap(page, ...hint.match(/(\w+)-(\w+)/).slice(1));
    }
  }
}
