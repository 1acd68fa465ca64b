import assert from "node:assert/strict";
import { test } from "node:test";
import { guidance, mainButton, news } from "../../app/words/prompt.ts";
import { Tab } from "./device.ts";

function puluc(position: string, rules = ""): Tab {
  const header = `format: 2\ngame: puluc\nrules: track=5 pieces=3 ${rules}\nstart: ${position}\n`;
  return new Tab().open(`${header}tag seat-red: human\ntag seat-blue: human\n`);
}

test("a step ends the turn, and a jump that can go on waits for the player", () => {
  const tab = new Tab().start("dames", { company: "together" });
  tab.tap("d1", "e5", "n1", "m5");
  assert.equal(tab.table.snapshot.moveCount, 2);

  tab.tap("b1", "d1");
  assert.deepEqual(tab.table.hand?.path, ["b1", "d1"]);
  assert.equal(tab.table.snapshot.moveCount, 2);
  assert.equal(guidance(tab.table, tab.speaker), "Jump again, or tap “Stop here”.");
  tab.act({ type: "undo" });
  assert.deepEqual([tab.table.hand, tab.table.snapshot.moveCount], [null, 2]);

  tab.tap("b1", "d1", "d1");
  assert.equal(tab.table.snapshot.moveCount, 3);
  assert.match(tab.table.game.record(), /b1-d1\n/);
});

test("every legal move can be made in two taps and a stop, with every kind of jump", () => {
  for (const jumps of ["classic", "symmetry", "unlimited"] as const) {
    const tab = new Tab().start("dames", {
      company: "together",
      players: "ABCDEF",
      board: "star-73",
      jumps,
      "no-resting": "yes",
    });
    for (let turn = 0; turn < 18; turn += 1) {
      const { moves } = tab.table.snapshot;
      tab.play(moves[(turn * 7) % moves.length] ?? []);
    }
    for (const path of tab.table.snapshot.moves) {
      tab.play(path);
      const step = tab.table.steps.at(-1);
      assert(step?.kind === "peg");
      assert.deepEqual([step.path[0], step.path.at(-1)], [path[0], path.at(-1)]);
      tab.act({ type: "undo" });
    }
  }
});

test("a refusal names its reason and changes nothing", () => {
  const tab = new Tab().start("dames");
  const cases = [
    [["a1"], "blocked"],
    [["q1"], "not-yours"],
    [["i5"], "no-piece"],
    [["d1", "n1"], "taken"],
    [["d1", "f4"], "nothing-to-jump"],
    [["d1", "j9"], "no-route"],
  ] as const;
  for (const [taps, reason] of cases) {
    tab.act({ type: "put-down" });
    tab.tap(...taps);
    assert.deepEqual(tab.table.refusal, { spot: taps.at(-1), reason });
  }
  assert.equal(tab.table.snapshot.place, 0);
});

test("undo is offered only where it works, and redo outlives a reload", () => {
  const tab = new Tab().start("dames");
  assert(!tab.table.canUndo);
  tab.tap("d1", "e5");
  tab.settle();
  tab.act({ type: "undo" });
  assert(!tab.table.canUndo);
  tab.reload();
  tab.act({ type: "redo" });
  assert.equal(tab.table.snapshot.moveCount, 2);
});

test("an only move and a pass are said, and wait for the player", () => {
  const only = puluc("3/-/-/-/-/-/3 R 2");
  only.settle();
  assert.equal(guidance(only.table, only.speaker), "There is only one move.");
  only.tap("2");
  assert.equal(only.table.snapshot.moveCount, 1);

  const stuck = puluc("0/R/-/Rb/-/-/2 R 2", "stacks=homeward");
  assert.equal(mainButton(stuck.table, stuck.speaker).label, "Pass");
  stuck.tap("1");
  assert.equal(stuck.table.refusal?.reason, "own-piece");
  stuck.act({ type: "confirm" });
  assert.equal(news(stuck.table, stuck.speaker), "Red had to pass.");
});

test("the square that a hint lights is the move", () => {
  const tab = puluc("2/R/-/B/-/-/2 R 2");
  tab.act({ type: "hint" });
  tab.settle();
  tab.tap(tab.table.hint?.[1] ?? "");
  assert.equal(tab.table.snapshot.moveCount, 1);
});

test("a capture stays in words through the next throw, and piles know their way", () => {
  for (const [stacks, rises] of [
    ["onward", true],
    ["homeward", false],
  ] as const) {
    const tab = puluc("2/R/-/B/-/-/2 R 2", `stacks=${stacks}`);
    tab.tap("1", "3");
    const pile = (): unknown => tab.table.snapshot.board.piles.find(({ spot }) => spot === "3");
    assert.deepEqual(pile(), { spot: "3", owner: 0, own: 1, prisoners: 1, rises });
    tab.act({ type: "throw" });
    assert.deepEqual(pile(), { spot: "3", owner: 0, own: 1, prisoners: 1, rises });
    assert.equal(news(tab.table, tab.speaker), "Red captured 1 piece!");
  }
});

test("a computer that failed to load is tried again", () => {
  const tab = new Tab().start("dames");
  tab.isEngineDown = true;
  tab.tap("d1", "e5");
  tab.settle();
  assert.equal(mainButton(tab.table, tab.speaker).label, "Try again");
  tab.isEngineDown = false;
  tab.act({ type: "resume" });
  tab.settle();
  assert.equal(tab.table.snapshot.moveCount, 2);
});

test("giving up against two computers has a result, and nobody gives up for a computer", () => {
  const tab = new Tab().start("dames", { players: "ACE" });
  tab.act({ type: "resign", player: 2 });
  assert.equal(tab.table.snapshot.place, 0);
  tab.act({ type: "resign", player: 0 });
  tab.settle();
  assert.deepEqual([tab.app.dialog?.type, tab.speaker.result()], ["result", "You gave up"]);
});

test("a team's win is told by names, in both languages", () => {
  const tab = new Tab().start(
    "dames",
    { company: "together", players: "AB/DE" },
    { names: ["", "", "", "Zoé", "", ""] },
  );
  tab.act({ type: "resign", player: 1 });
  assert.equal(tab.speaker.result(), "Zoé and Purple win!");
  tab.app.dispatch({ type: "set", changes: { language: "fr" } });
  assert.equal(tab.speaker.result(), "Zoé et Violet ont gagné\u00a0!");
});

test("the first one home is announced while the others play on", () => {
  const start = "1/2/3/4/13/12/11/10/3C1E3/10/11/12/4A8/4/3/2/1 A";
  const tab = new Tab().open(`format: 2\nstart: ${start}\ntag seat-c: human\ntag seat-e: human\n`);
  tab.tap("m5", "n1");
  tab.settle();
  assert.deepEqual([tab.app.dialog?.type, tab.speaker.result()], ["result", "Red wins!"]);
  assert(tab.table.snapshot.winners.length === 1 && !tab.table.sides.isFinished);
  tab.act({ type: "stop" });
  assert(tab.table.sides.isFinished);
});

test("three games that go the same way bring a suggestion", () => {
  const tab = new Tab().start("puluc", {}, { skill: 7 });
  for (const expected of [null, null, 5]) {
    tab.act({ type: "resign", player: 0 });
    tab.act({ type: "undo" });
    tab.act({ type: "resign", player: 0 });
    assert.equal(tab.app.suggestedSkill("puluc", 7), expected);
    tab.app.dispatch({ type: "rematch", skill: expected });
  }
  assert.deepEqual([tab.table.sides.skill, tab.app.setups.puluc.skill], [5, 5]);
});

test("a retry has the review's move as its hint, outlives a reload, and ends as a variation", () => {
  const tab = new Tab().start("dames", { board: "star-73" });
  for (let turn = 0; turn < 4; turn += 1) {
    tab.takeTurn();
    tab.settle();
  }
  tab.act({ type: "resign", player: 0 });
  const { id } = tab.table.kept;
  const played = tab.table.steps;
  tab.app.dispatch({ type: "go", route: { screen: "review", id, move: 0 } });
  tab.settle();
  const { study } = tab.app;
  const move = study?.moves.findIndex((_, index) => index > 0 && study.canRetry(index)) ?? -1;
  const better = study?.verdictOn(move)?.better;
  assert(better);
  assert.equal(study.review?.chances.length, study.moves.length + 1);
  tab.app.dispatch({ type: "look", move });
  tab.app.dispatch({ type: "retry" });

  tab.reload();
  assert.deepEqual([tab.table.snapshot.moveCount, tab.table.canUndo], [move, false]);
  tab.app.dispatch({ type: "download", id });
  assert.equal(new Tab().open(tab.downloads[0] ?? "").table.snapshot.moveCount, move);
  tab.act({ type: "hint" });
  assert.deepEqual(tab.table.hint, better);
  tab.play(better);

  tab.app.dispatch({ type: "end-retry" });
  assert.deepEqual(tab.app.route, { screen: "review", id, move });
  assert.deepEqual(tab.table.steps, played);
  assert.match(
    tab.table.game.record(),
    new RegExp(`\\(${move + 1}\\. ${better[0]}\\S*-${better.at(-1)}`),
  );
  assert.deepEqual(tab.app.shelf.ids(), [id]);
});
