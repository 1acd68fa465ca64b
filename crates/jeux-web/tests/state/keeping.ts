import assert from "node:assert/strict";
import { test } from "node:test";
import { fragmentFor } from "../../app/state/links.ts";
import samples from "../samples/first-release.json";
import { FakeStorage, Tab } from "./device.ts";

function goHome(tab: Tab): void {
  tab.app.dispatch({ type: "go", route: { screen: "home" } });
}

/** Two friends, of whom the first has made the game and the second has opened its link. */
function friends(kind: "dames" | "puluc"): [Tab, Tab] {
  const first = new Tab().start(
    kind,
    { company: "link" },
    { names: ["Zoé", "Léo", "", "Léo", "", ""] },
  );
  if (first.table.isOwnTurn) first.takeTurn();
  return [first, new Tab(new FakeStorage(), first.linkForFriend())];
}

for (const { title, link, key, stored, current, record } of samples) {
  test(`the first release's link, stored game and open tab still open: ${title}`, () => {
    const expected = new Tab().open(record).table;
    const storage = new FakeStorage();
    storage.write(key, stored);
    storage.write(`${key}0`, stored);
    const listed = new Tab(storage);
    assert.equal(listed.app.rows.length, 1);
    listed.app.dispatch({
      type: "go",
      route: { screen: "game", id: listed.app.rows[0]?.id ?? "" },
    });

    const reloaded = new Tab();
    reloaded.tabStorage.write("jeux-current", current);
    reloaded.visit("");
    reloaded.reload();
    for (const tab of [listed, reloaded, new Tab(new FakeStorage(), link)]) {
      assert.equal(tab.app.route.screen, "game");
      assert(tab.table.steps.length > 0);
      assert.deepEqual(tab.table.snapshot, expected.snapshot);
      assert.equal(tab.table.game.record(), record);
    }
  });
}

test("a game with no move outlives a reload, and Back leads home", () => {
  const tab = new Tab().start("dames", { players: "ACE" });
  tab.reload();
  assert.equal(tab.table.snapshot.seats.length, 3);
  const direct = new Tab(tab.storage, tab.address);
  direct.app.dispatch({ type: "back" });
  assert.deepEqual([direct.app.route.screen, direct.app.rows.length], ["home", 1]);
});

test("friends each hold one side, and a link opened again changes nothing", () => {
  for (const kind of ["dames", "puluc"] as const) {
    const [zoe, leo] = friends(kind);
    for (let round = 0; round < 3; round += 1) {
      const { place, mover, moves } = zoe.table.snapshot;
      zoe.act({ type: "throw" });
      zoe.tap(...(moves[0] ?? []));
      zoe.act({ type: "undo" });
      zoe.act({ type: "resign", player: mover ?? 0 });
      assert.deepEqual(
        [zoe.table.snapshot.place, zoe.speaker.headline()],
        [place, "Waiting for Léo"],
      );

      assert(!leo.table.canUndo && !leo.table.canHint);
      leo.takeTurn();
      assert(leo.table.canUndo);
      const link = leo.linkForFriend();
      assert(!leo.table.canUndo);
      zoe.visit(link);
      zoe.takeTurn();
      const record = zoe.table.game.record();
      zoe.visit(link);
      assert.deepEqual([zoe.table.notice, zoe.table.game.record()], ["older-link", record]);
      leo.visit(zoe.linkForFriend());
    }
    assert.deepEqual([zoe.app.shelf.ids().length, leo.app.shelf.ids().length], [1, 1]);
  }
});

test("a link gives the same dice wherever it is opened", () => {
  const [zoe] = friends("puluc");
  for (const link of [
    zoe.linkForFriend(),
    fragmentFor(zoe.table.kept, null),
    samples[2]?.link ?? "",
  ]) {
    const records = [1, 2].map(() => {
      const tab = new Tab(new FakeStorage(), link);
      for (let turn = 0; turn < 6; turn += 1) {
        tab.settle();
        if (tab.table.isOwnTurn) tab.takeTurn();
      }
      return tab.table.game.record();
    });
    assert.equal(records[0], records[1]);
  }
});

test("a link that changes the past or the dice, or acts for the other, is not taken in silence", () => {
  const changes: ["dames" | "puluc", (leo: Tab) => void][] = [
    ["dames", ({ table: { game } }) => (game.undo(), game.play(0, ["d4", "e9"]))],
    ["dames", ({ table: { game } }) => (game.play(3, ["n1", "m5"]), game.play(0, ["d4", "e9"]))],
    ["dames", ({ table: { game } }) => game.resign(0)],
    [
      "puluc",
      (leo) => {
        const record = leo.table.game.record();
        leo.act({ type: "throw" });
        const other = leo.table.snapshot.board.score === 1 ? 2 : 1;
        leo.table.kept.game = new Tab().open(`${record}${other}:\n`).table.game;
      },
    ],
  ];
  for (const [kind, change] of changes) {
    const [zoe, leo] = friends(kind);
    const record = zoe.table.game.record();
    change(leo);
    const fragment = fragmentFor(leo.table.kept, 0);
    zoe.visit(fragment);
    assert.deepEqual([zoe.app.dialog?.type, zoe.table.game.record()], ["altered-link", record]);

    zoe.app.dispatch({ type: "open-apart", fragment });
    assert.equal(zoe.table.snapshot.place, leo.table.game.snapshot().place);
    assert(zoe.app.shelf.ids().some((id) => zoe.app.shelf.rescue(id) === record));
  }
});

test("a link opens with punctuation after it, and one that is cut short is refused once", () => {
  const [zoe] = friends("dames");
  for (const link of [zoe.linkForFriend(), samples[0]?.link ?? ""]) {
    for (const tail of [".", ")", "),", "%29", "!", "%20thanks"]) {
      assert.equal(new Tab(new FakeStorage(), link + tail).app.route.screen, "game");
    }
    const pasted = new Tab();
    pasted.app.dispatch({
      type: "open-link",
      text: `Your turn: https://example.org/jeux/${link} `,
    });
    assert.equal(pasted.app.route.screen, "game");
    for (let length = "#game=".length; length < link.length; length += 1) {
      const tab = new Tab(new FakeStorage(), link.slice(0, length));
      assert.equal(tab.app.dialog?.type, "damaged-link");
      tab.reload();
      assert.deepEqual([tab.app.dialog, tab.app.rows], [null, []]);
    }
  }
});

test("the link of a whole game for six is under 1,000 characters", (context) => {
  const tab = new Tab().start("dames", { players: "ABCDEF", ending: "all-home" }, { skill: 5 });
  tab.table.game.setSeat(0, 5);
  const watcher = new Tab().open(tab.table.game.record());
  while (!watcher.table.sides.isFinished) {
    watcher.act({ type: "resume" });
    watcher.settle();
  }
  const link = fragmentFor(watcher.table.kept, null);
  context.diagnostic(`${watcher.table.snapshot.moveCount} moves, ${link.length} characters`);
  assert(link.length < 1000);
  assert.deepEqual(new Tab(new FakeStorage(), link).table.snapshot, watcher.table.snapshot);
});

test("an old tab catches up, and never forks or overwrites the game", () => {
  const first = new Tab().start("dames", { company: "together" });
  const old = new Tab(first.storage, first.address);
  const list = new Tab(first.storage);
  first.tap("d1", "e5");
  old.tap("d2", "e6");
  assert.deepEqual([old.table.snapshot.moveCount, old.table.steps], [1, first.table.steps]);
  list.app.dispatch({ type: "storage-changed" });
  assert.deepEqual(
    list.app.rows.map(({ summary }) => summary?.sides.snapshot.moveCount),
    [1],
  );
});

test("a game that the storage refuses is kept, and known to be unsaved after a reload", () => {
  const tab = new Tab().start("dames", { company: "together" });
  tab.storage.isFull = true;
  tab.tap("d1", "e5");
  tab.reload();
  assert.deepEqual(
    [tab.table.snapshot.moveCount, tab.app.shelf.isSaved(tab.table.kept.id)],
    [1, false],
  );
  tab.storage.isFull = false;
  tab.reload();
  assert(tab.app.shelf.isSaved(tab.table.kept.id));
  assert.equal(new Tab(tab.storage, tab.address).table.snapshot.moveCount, 1);
});

test("a damaged stored game is listed, left as it is, and can be downloaded", () => {
  for (const text of [
    "",
    "{",
    "null",
    "[]",
    '{"record":"1. z9-z9","seed":"1"}',
    '{"seed":{},"time":"x"}',
  ]) {
    const storage = new FakeStorage();
    for (const key of ["jeux-game-x", "jeux-setup-dames", "jeux-results-dames"])
      storage.write(key, text);
    const tab = new Tab(storage, "#/game/x");
    assert.deepEqual(
      [tab.app.dialog?.type, tab.app.rows],
      ["damaged-game", [{ id: "x", summary: null }]],
    );
    tab.app.dispatch({ type: "download", id: "x" });
    assert(text.includes(tab.downloads[0] ?? "nothing"));
    assert.equal(storage.read("jeux-game-x"), text);
  }
});

test("a file that is no game is refused with its cause, and one opened twice is listed once", () => {
  const cases = [
    ["", { code: "not-a-game" }],
    ["# Notes\n", { code: "not-a-game" }],
    ["Pancakes\n\nMix the flour and the milk.\n", { code: "not-a-game" }],
    ["\0\u0001PNG", { code: "not-a-game" }],
    ["d1-e5\nn1-m5\na1-q1\n", { code: "bad-line", line: 3 }],
    ["format: 99\n", { code: "too-new" }],
    [" ".repeat(2 ** 20 + 1), { code: "too-large" }],
  ] as const;
  const tab = new Tab();
  for (const [text, fault] of cases)
    assert.deepEqual(tab.open(text).app.dialog, { type: "bad-file", fault }, text.slice(0, 40));
  goHome(tab.open("\uFEFFd1-e5\r\n").open("\uFEFFd1-e5\r\n"));
  assert.equal(tab.app.rows.length, 1);
});
