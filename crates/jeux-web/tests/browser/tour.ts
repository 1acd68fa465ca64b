// A walk through every screen and dialog, for the audit and for the screenshots.
import type { Page } from "playwright-core";
import { choose, openFile, site, start, tap } from "./visitor.ts";

const PULUC = "format: 2\ngame: puluc\nstart: 2/-/R/-/Rbb/-/-/Br/-/-/1 B\n1. 1:10-9\n3:\n";

const ALMOST_WON = "format: 2\ngame: puluc\nrules: track=5 pieces=2\nstart: 1/-/Rb/-/B/-/0 R 2\n";

const SLIPS = "d1-e5 n1-m5 e5-e4 o1-m7 e4-e3 p1-o1 d2-e6 n4-m9 e6-d2 n2-m6\n";

export async function tour(page: Page, stop: (name: string) => Promise<void>): Promise<void> {
  const show = async (name: string, selector: string): Promise<void> => {
    await page.waitForSelector(selector);
    await stop(name);
  };
  const home = async (): Promise<void> => {
    await page.goto(`${site.address}#/`);
    await page.waitForSelector(".home");
  };
  const menuItem = async (index: number): Promise<void> => {
    await page.click("#menu");
    await page.locator(".menu .button").nth(index).click();
  };

  await page.click("#new-dames");
  await show("setup", ".setup");
  await page.click("#rules");
  await show("dames-rules", ".rules");
  await page.click("#back");
  await page.waitForSelector(".setup");
  await choose(page, { company: "together", players: "ABCDEF", jumps: "symmetry" });
  await show("setup-more", ".setup");
  await page.click("#start");
  await tap(page, "d1", "i9");
  await show("six", ".refused");
  await page.click("#menu");
  await show("menu", ".menu");
  await page.locator(".menu .button").last().click();
  await show("resign", ".button-danger");

  await home();
  await openFile(page, SLIPS);
  await tap(page, "c2");
  await show("dames", ".target");
  await menuItem(1);
  await page.click('#next-slip[aria-disabled="false"]');
  await show("review", ".arrow-advice");

  await home();
  await openFile(page, PULUC);
  await tap(page, "4");
  await show("puluc", ".square-target");
  await menuItem(0);
  await show("puluc-rules", ".rules");

  await home();
  await openFile(page, ALMOST_WON);
  await tap(page, "4");
  await show("result", "#again");

  await home();
  await start(page, "puluc", { company: "link", track: "25", throws: "2" });
  await show("long-track", ".is-playable");
  await menuItem(2);
  await show("link", "#link");

  await home();
  await show("home", ".game-row");
  await page.click("#settings");
  await show("settings", ".switch");
  await page.click("#close");
  await page.click("#paste");
  await show("paste", "#pasted");
  await page.click("#close");
  await openFile(page, "# Notes\n");
  await show("bad-file", "#dismiss");
}
