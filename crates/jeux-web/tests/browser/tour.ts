// Walks through every screen and dialog, for the accessibility audit and for the screenshots.
//
// It finds controls by their ids and icons, so that it works in either language.
import type { Page } from "playwright-core";
import { choose, openFile, site, startGame, tap } from "./chromium.ts";

const PULUC_MIDGAME = "format: 2\ngame: puluc\nstart: 2/-/R/-/Rbb/-/-/Br/-/-/1 B\n1. 1:10-9\n3:\n";
const PULUC_ALMOST_WON =
  "format: 2\ngame: puluc\nrules: track=5 pieces=2\nstart: 1/-/Rb/-/B/-/0 R 2\n";
const PULUC_WITH_MISTAKE = "3:0-3 2:10-8 5:0-5 4:10-6 1:0-1 1:6-5\n";
const DAMES_WITH_MISTAKES = "d1-e5 n1-m5 e5-e4 o1-m7 e4-e3 p1-o1 d2-e6 n4-m9 e6-d2 n2-m6\n";

/** Three people play, and Red is one move from home. */
const DAMES_ALMOST_HOME =
  "format: 2\nstart: 1/2/3/4/13/12/11/10/3C1E3/10/11/12/4A8/4/3/2/1 A\n" +
  "tag seat-c: Léo\ntag seat-e: Zoé\n";

/** Waits for a selector, and then visits the screen under a name. */
type Stop = (name: string, selector: string) => Promise<void>;

export async function tour(page: Page, visit: (name: string) => Promise<void>): Promise<void> {
  const stop: Stop = async (name, selector) => {
    await page.waitForSelector(selector);
    await visit(name);
  };
  for (const part of [sixPlayers, damesReview, puluc, results, links, home, problems]) {
    await part(page, stop);
  }
}

async function goHome(page: Page): Promise<void> {
  await page.goto(`${site.address}#/`);
  await page.waitForSelector(".home");
}

async function chooseInMenu(page: Page, icon: string): Promise<void> {
  await page.click("#menu");
  await page.click(`.menu .icon-${icon}`);
}

async function sixPlayers(page: Page, stop: Stop): Promise<void> {
  await page.click("#new-dames");
  await stop("setup", ".setup");
  await page.click("#rules");
  await stop("dames-rules", ".rules");
  await page.click("#back");
  await page.waitForSelector(".setup");
  await choose(page, { company: "together", players: "ABCDEF", jumps: "symmetry" });
  await stop("setup-more", ".setup");
  await page.click("#start");
  await tap(page, "d1", "i9");
  await stop("six", ".refused");
  await page.click("#menu");
  await stop("menu", ".menu");
  await page.click(".menu .icon-flag");
  await stop("resign", ".resign-buttons");
  await page.click("#close");
  await chooseInMenu(page, "pencil");
  await stop("names", ".name-field");

  await goHome(page);
  await startGame(page, "dames", { players: "ACE/BDF", jumps: "classic" });
  await tap(page, "d1", "e5");
  await stop("teams", ".has-teams");
}

async function damesReview(page: Page, stop: Stop): Promise<void> {
  await goHome(page);
  await openFile(page, DAMES_WITH_MISTAKES);
  await tap(page, "c2");
  await stop("dames", ".target");
  await chooseInMenu(page, "chart");
  await page.click("#next-mistake");
  await stop("review", ".board .arrow-advice");
  await page.click("#retry");
  await page.click("#hint");
  await stop("retry", "#end-retry");
}

async function puluc(page: Page, stop: Stop): Promise<void> {
  await goHome(page);
  await openFile(page, PULUC_MIDGAME);
  await tap(page, "4");
  await stop("puluc", ".square-target");
  await chooseInMenu(page, "help");
  await stop("puluc-rules", ".rules");

  await goHome(page);
  await openFile(page, `rules: pieces=3\n${PULUC_WITH_MISTAKE}`);
  await chooseInMenu(page, "chart");
  await page.click("#next-mistake");
  await stop("puluc-review", ".board .arrow-advice");
}

async function results(page: Page, stop: Stop): Promise<void> {
  await goHome(page);
  await openFile(page, PULUC_ALMOST_WON);
  await tap(page, "4");
  await stop("result", "#again");

  await goHome(page);
  await openFile(page, DAMES_ALMOST_HOME);
  await tap(page, "m5", "n1");
  await stop("standings", ".standings");
}

async function links(page: Page, stop: Stop): Promise<void> {
  await goHome(page);
  await page.click("#new-puluc");
  await page.waitForSelector(".setup");
  await choose(page, { track: "25", throws: "2", company: "link" });
  await stop("setup-link", ".note");
  await page.click("#start");
  await stop("long-track", ".is-playable");

  await goHome(page);
  await startGame(page, "dames", { company: "link", players: "ACE" });
  await tap(page, "d1", "e5");
  await page.click("#main");
  await stop("link", "#link");
}

async function home(page: Page, stop: Stop): Promise<void> {
  await goHome(page);
  await stop("home", ".game-row");
  await page.click("#settings");
  await stop("settings", ".switch");
  await page.click("#close");
  await page.click("#paste");
  await stop("paste", "#pasted");
  await page.click("#close");
  await page.click(".game-row .icon-bin");
  await stop("delete", "#dismiss");
  await page.click("#dismiss");
}

async function problems(page: Page, stop: Stop): Promise<void> {
  await openFile(page, "# Notes\n");
  await stop("bad-file", "#dismiss");
  await page.click("#dismiss");
  await page.goto(`${site.address}#play=cut`);
  await stop("damaged-link", "#dismiss");
  await page.click("#dismiss");

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await startGame(page, "puluc", { company: "together", track: "9" });
  await stop("unsaved-badge", "#unsaved");
  await page.click("#unsaved");
  await stop("unsaved", "#dismiss");
}
