// Tests making moves in both games, and the computer's turns.
import assert from "node:assert/strict";
import { test } from "node:test";
import { announcement, nameSpots } from "../../app/view/screens/game/spoken.ts";
import { Tab } from "./fake-tab.ts";

/** Returns a tab in which two people play Puluc from a position on a track of five. */
function puluc(position: string, rules = ""): Tab {
  const header = `format: 2\ngame: puluc\nrules: track=5 pieces=3 ${rules}\nstart: ${position}\n`;
  return new Tab().openFile(`${header}tag seat-red: human\ntag seat-blue: human\n`);
}

function lastMoveText({ active, text }: Tab): string {
  assert(active.lastMove);
  return text.entry(active.lastMove);
}

test("a step ends the turn, and a jump that can go on waits for the player", () => {
  const tab = new Tab().start("dames", { company: "together" });
  tab.tap("d1", "e5", "n1", "m5");
  assert.equal(tab.active.snapshot.moveCount, 2);

  tab.tap("b1", "d1");
  assert.deepEqual(tab.active.selection?.path, ["b1", "d1"]);
  assert.equal(tab.active.snapshot.moveCount, 2);
  assert.equal(tab.guidance, "Jump again, or tap “Stop here”.");
  tab.act({ type: "undo" });
  assert.equal(tab.active.selection, null);
  assert.equal(tab.active.snapshot.moveCount, 2);

  tab.tap("b1", "d1", "d1");
  assert.equal(tab.active.snapshot.moveCount, 3);
  assert.match(tab.active.game.record(), /b1-d1\n/);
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
    // Three rounds of arbitrary moves bring the pegs within jumping distance.
    for (let turn = 0; turn < 18; turn += 1) {
      const { legalMoves } = tab.active.snapshot;
      tab.play(legalMoves[(turn * 7) % legalMoves.length] ?? []);
    }
    for (const path of tab.active.snapshot.legalMoves) {
      tab.play(path);
      const entry = tab.active.entries.at(-1);
      assert(entry?.kind === "peg");
      assert.deepEqual([entry.path[0], entry.path.at(-1)], [path[0], path.at(-1)]);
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
    tab.act({ type: "deselect" });
    tab.tap(...taps);
    assert.deepEqual(tab.active.refusal, { spot: taps.at(-1), reason });
  }
  assert.equal(tab.active.snapshot.ply, 0);
});

test("undo is offered only where it works, and redo outlives a reload", () => {
  const tab = new Tab().start("dames");
  assert(!tab.active.canUndo);
  tab.tap("d1", "e5");
  tab.settle();
  tab.act({ type: "undo" });
  assert(!tab.active.canUndo);
  tab.reload();
  tab.act({ type: "redo" });
  assert.equal(tab.active.snapshot.moveCount, 2);
});

test("an only move and a pass are said, and wait for the player", () => {
  const only = puluc("3/-/-/-/-/-/3 R 2");
  only.settle();
  assert.equal(only.guidance, "There is only one move.");
  only.tap("2");
  assert.equal(only.active.snapshot.moveCount, 1);

  const stuck = puluc("0/R/-/Rb/-/-/2 R 2", "stacks=homeward");
  assert.equal(stuck.mainLabel, "Pass");
  stuck.tap("1");
  assert.equal(stuck.active.refusal?.reason, "own-piece");
  stuck.act({ type: "confirm" });
  assert.equal(lastMoveText(stuck), "Red had to pass.");
});

test("the square that a hint lights is the move", () => {
  const tab = puluc("2/R/-/B/-/-/2 R 2");
  tab.act({ type: "hint" });
  tab.settle();
  tab.tap(tab.active.hint?.[1] ?? "");
  assert.equal(tab.active.snapshot.moveCount, 1);
});

test("a capture stays in words through the next throw, and piles know their way", () => {
  for (const [stacks, isAscending] of [
    ["onward", true],
    ["homeward", false],
  ] as const) {
    const tab = puluc("2/R/-/B/-/-/2 R 2", `stacks=${stacks}`);
    tab.tap("1", "3");
    const pile = (): unknown => tab.active.snapshot.board.piles.find(({ spot }) => spot === "3");
    assert.deepEqual(pile(), { spot: "3", owner: 0, own: 1, prisoners: 1, isAscending });
    tab.act({ type: "throw" });
    assert.deepEqual(pile(), { spot: "3", owner: 0, own: 1, prisoners: 1, isAscending });
    assert.equal(lastMoveText(tab), "Red captured 1 piece!");
  }
});

test("a computer that failed to load is tried again", () => {
  const tab = new Tab().start("dames");
  tab.isEngineFailing = true;
  tab.tap("d1", "e5");
  tab.settle();
  assert.equal(tab.mainLabel, "Try again");
  tab.isEngineFailing = false;
  tab.act({ type: "resume" });
  tab.settle();
  assert.equal(tab.active.snapshot.moveCount, 2);
});

test("without the engine, people still play, and nothing waits for a computer in silence", () => {
  const tab = new Tab({ canRunEngine: false }).start("dames");
  assert.equal(tab.active.seating.localSeats.length, 2);
  tab.act({ type: "hint" });
  tab.tap("d1", "e5", "n1", "m5");
  const { id } = tab.active.saved;
  tab.app.dispatch({ type: "go", route: { screen: "review", id, move: 0 } });
  tab.settle();
  assert.equal(tab.app.review?.moves.length, 2);

  tab.openFile("d1-e5\n");
  tab.settle();
  assert.equal(tab.guidance, "This browser is too old for the computer to play.");
});

test("a move and a refusal have their sounds, which can be turned off for good", () => {
  const tab = new Tab().start("dames", { company: "together" });
  tab.tap("i5", "d1", "e5");
  assert.deepEqual(tab.sounds.splice(0), ["refuse", "select", "step"]);

  tab.app.dispatch({ type: "change-settings", changes: { sound: false } });
  tab.reload();
  tab.tap("i5", "n1", "m5");
  assert.equal(tab.active.snapshot.moveCount, 2);
  assert.deepEqual(tab.sounds, []);
});

test("the flag stays on a person's own goal while a computer or a friend is to move", () => {
  for (const company of ["computer", "link"] as const) {
    const tab = new Tab().start("dames", { company });
    tab.takeTurn();
    assert.equal(tab.active.snapshot.mover, 3);
    assert.equal(tab.active.flaggedPlayer, 0);
  }
});

test("a piece that runs off the track is said to arrive on its own spiral", () => {
  const cases = [
    { position: "2/-/-/-/-/R/3 R 2", path: ["5", "6"], said: /square 5 to spiral of Red/ },
    { position: "3/B/-/-/-/-/2 B 2", path: ["1", "0"], said: /square 1 to spiral of Blue/ },
  ];
  for (const { position, path, said } of cases) {
    const tab = puluc(position);
    tab.play(path);
    const { active, text } = tab;
    assert.match(announcement(active, text, nameSpots(active.layout, text)), said);
  }
});
