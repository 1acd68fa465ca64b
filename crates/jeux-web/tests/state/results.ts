// Tests the end of a game: its result, the suggested skill, the review and the retry.
import assert from "node:assert/strict";
import { test } from "node:test";
import { GameText } from "../../app/words/game-text.ts";
import { WORDS } from "../../app/words/languages.ts";
import { verdictOn } from "../../app/words/verdict.ts";
import { Tab } from "./fake-tab.ts";

test("giving up against two computers has a result, and nobody gives up for a computer", () => {
  const tab = new Tab().start("dames", { players: "ACE" });
  tab.act({ type: "resign", player: 2 });
  assert.equal(tab.active.snapshot.ply, 0);
  tab.act({ type: "resign", player: 0 });
  tab.settle();
  assert.equal(tab.app.dialog?.type, "result");
  assert.equal(tab.text.result(), "You gave up");
});

test("a team's win is told by names, in both languages", () => {
  const tab = new Tab().start(
    "dames",
    { company: "together", players: "AB/DE" },
    { names: ["", "", "", "Zoé", "", ""] },
  );
  tab.act({ type: "resign", player: 1 });
  assert.equal(tab.text.result(), "Zoé and Purple win!");
  tab.app.dispatch({ type: "change-settings", changes: { language: "fr" } });
  assert.equal(tab.text.result(), "Zoé et Violet ont gagné\u00a0!");
});

test("the first one home is announced while the others play on", () => {
  const start = "1/2/3/4/13/12/11/10/3C1E3/10/11/12/4A8/4/3/2/1 A";
  const tab = new Tab().openFile(
    `format: 2\nstart: ${start}\ntag seat-c: human\ntag seat-e: human\n`,
  );
  tab.tap("m5", "n1");
  tab.settle();
  assert.equal(tab.app.dialog?.type, "result");
  assert.equal(tab.text.result(), "Red wins!");
  assert(tab.active.snapshot.winners.length === 1 && !tab.active.seating.isFinished);
  tab.act({ type: "stop" });
  assert(tab.active.seating.isFinished);
});

test("three games that go the same way bring a suggestion", () => {
  const tab = new Tab().start("puluc", {}, { skill: 7 });
  for (const expected of [null, null, 5]) {
    // A game that is lost twice over counts once.
    tab.act({ type: "resign", player: 0 });
    tab.act({ type: "undo" });
    tab.act({ type: "resign", player: 0 });
    assert.equal(tab.app.suggestedSkill("puluc", 7), expected);
    tab.app.dispatch({ type: "rematch", skill: expected });
  }
  assert.equal(tab.active.seating.computerSkill, 5);
  assert.equal(tab.app.setups.puluc.skill, 5);
});

test("a retry hints at the review's move, outlives a reload, and ends as a variation", () => {
  const tab = new Tab().start("dames", { board: "star-73" });
  for (let turn = 0; turn < 4; turn += 1) {
    tab.takeTurn();
    tab.settle();
  }
  tab.act({ type: "resign", player: 0 });
  const { id } = tab.active.saved;
  const played = tab.active.entries;
  tab.app.dispatch({ type: "go", route: { screen: "review", id, move: 0 } });
  tab.settle();
  const { review } = tab.app;
  const move = review?.moves.findIndex((_, index) => index > 0 && review.canRetry(index)) ?? -1;
  const better = review?.analysisOf(move)?.better;
  assert(better);
  assert.equal(review.analysis?.chances.length, review.moves.length + 1);
  tab.app.dispatch({ type: "review-move", move });
  tab.app.dispatch({ type: "begin-retry" });

  tab.reload();
  assert.equal(tab.active.snapshot.moveCount, move);
  assert.equal(tab.active.canUndo, false);
  tab.app.dispatch({ type: "download", id });
  assert.equal(new Tab().openFile(tab.downloads[0] ?? "").active.snapshot.moveCount, move);
  tab.act({ type: "hint" });
  assert.deepEqual(tab.active.hint, better);
  tab.play(better);

  tab.app.dispatch({ type: "end-retry" });
  assert.deepEqual(tab.app.route, { screen: "review", id, move });
  assert.deepEqual(tab.active.entries, played);
  assert.match(
    tab.active.game.record(),
    new RegExp(`\\(${move + 1}\\. ${better[0]}\\S*-${better.at(-1)}`),
  );
  assert.deepEqual(tab.app.store.ids(), [id]);
});

/** Returns a tab in which Red tries again a move that went backwards. */
function retryOfMistake(): Tab {
  const tab = new Tab().openFile("d1-e5 n1-m5 e5-e4 o1-m7 e4-e3 p1-o1 d2-e6 n4-m9 e6-d2 n2-m6\n");
  tab.app.dispatch({ type: "go", route: { screen: "review", id: tab.active.saved.id, move: 8 } });
  tab.settle();
  tab.app.dispatch({ type: "begin-retry" });
  assert.equal(tab.guidance, "Find a better move.");
  return tab;
}

test("a retry praises the best move until the next one, and praises no other move", () => {
  const tab = retryOfMistake();
  tab.play(["e6", "d2"]);
  assert.doesNotMatch(tab.guidance, /best move/);
  tab.act({ type: "undo" });
  tab.play(tab.active.saved.retry?.better ?? []);
  tab.settle();
  assert.equal(tab.guidance, "You found the best move! Play on.");
  tab.takeTurn();
  assert.doesNotMatch(tab.guidance, /best move/);
});

test("the back arrow leaves a retry at once", () => {
  const tab = retryOfMistake();
  tab.app.dispatch({ type: "back" });
  assert.equal(tab.app.route.screen, "home");
});

test("the browser's Back leaves a retry at once, and goes from its review to the game", () => {
  const retrying = retryOfMistake();
  retrying.pressBack();
  assert.equal(retrying.app.route.screen, "home");

  const reviewing = retryOfMistake();
  reviewing.app.dispatch({ type: "end-retry" });
  for (const screen of ["game", "home"]) {
    reviewing.pressBack();
    assert.equal(reviewing.app.route.screen, screen);
  }
});

test("the list of games has the real result during a retry", () => {
  const tab = retryOfMistake();
  tab.app.dispatch({ type: "end-retry" });
  const review = tab.app.route;
  tab.pressBack();
  tab.act({ type: "resign", player: 0 });
  const result = tab.text.result();
  tab.app.dispatch({ type: "go", route: review });
  tab.settle();
  tab.app.dispatch({ type: "begin-retry" });
  tab.pressBack();

  const summary = tab.app.listedGames[0]?.summary;
  assert(summary?.realSeating?.isFinished && !summary.seating.isFinished);
  assert.equal(new GameText(WORDS.en, summary.realSeating).result(), result);
});

test("a review calls a forced move the only move, and no other", () => {
  const tab = new Tab().start("puluc", { company: "together", pieces: "2", track: "5" });
  const wasForced: boolean[] = [];
  while (!tab.active.seating.isFinished) {
    tab.act({ type: "throw" });
    const { legalMoves } = tab.active.snapshot;
    wasForced.push(legalMoves.length <= 1);
    tab.play(legalMoves[0] ?? []);
  }
  tab.app.dispatch({ type: "go", route: { screen: "review", id: tab.active.saved.id, move: 0 } });
  tab.settle();

  const { review } = tab.app;
  assert(review && wasForced.includes(false));
  const verdicts = review.moves.map((_, index) => verdictOn(review, index, WORDS.en));
  assert.deepEqual(
    verdicts.map((verdict) => verdict === "The only move"),
    wasForced,
  );
  assert.equal(verdictOn(review, 0, WORDS.fr), "Seul coup possible");
});
