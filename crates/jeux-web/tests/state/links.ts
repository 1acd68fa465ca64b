// Tests games by links, and links that are damaged or altered.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { GameKind } from "../../app/rules/types.ts";
import { writeLink } from "../../app/state/storage/links.ts";
import samples from "../samples/first-release.json";
import playLink from "../samples/play-link.json";
import { Tab } from "./fake-tab.ts";

/** Zoé has started a game by links, and Léo has opened her link. It is his turn. */
function twoFriends(kind: GameKind): { zoe: Tab; leo: Tab } {
  const names = ["Zoé", "Léo", "", "Léo", "", ""];
  const zoe = new Tab().start(kind, { company: "link" }, { names });
  if (zoe.active.isLocalTurn) zoe.takeTurn();
  return { zoe, leo: new Tab({ fragment: zoe.linkForFriend() }) };
}

test("friends each hold one side, and a link opened again changes nothing", () => {
  for (const kind of ["dames", "puluc"] as const) {
    const { zoe, leo } = twoFriends(kind);
    for (let round = 0; round < 3; round += 1) {
      // Zoé tries everything while it is Léo's turn, and nothing happens.
      const { ply, mover, legalMoves } = zoe.active.snapshot;
      zoe.act({ type: "throw" });
      zoe.tap(...(legalMoves[0] ?? []));
      zoe.act({ type: "undo" });
      zoe.act({ type: "resign", player: mover ?? 0 });
      assert.equal(zoe.active.snapshot.ply, ply);
      assert.equal(zoe.text.headline(), "Waiting for Léo");

      assert(!leo.active.canUndo && !leo.active.canHint);
      leo.takeTurn();
      assert(leo.active.canUndo);
      const link = leo.linkForFriend();
      assert(!leo.active.canUndo);
      zoe.visit(link);
      zoe.takeTurn();
      const record = zoe.active.game.record();
      zoe.visit(link);
      assert.equal(zoe.active.notice, "older-link");
      assert.equal(zoe.active.game.record(), record);
      leo.visit(zoe.linkForFriend());
    }
    assert.equal(zoe.app.store.ids().length, 1);
    assert.equal(leo.app.store.ids().length, 1);
  }
});

test("a friend's link that an earlier build wrote still opens, and hands over its side", () => {
  const { active } = new Tab({ fragment: playLink.link });
  assert.equal(active.game.record(), playLink.record);
  assert.equal(active.saved.id, "abc");
  assert.equal(active.saved.seed, 7n);
  assert.equal(active.saved.correspondence?.team, 4);
});

test("a link gives the same dice wherever it is opened", () => {
  const { zoe } = twoFriends("puluc");
  for (const link of [
    zoe.linkForFriend(),
    writeLink(zoe.active.saved, null),
    samples[2]?.link ?? "",
  ]) {
    const records = [1, 2].map(() => {
      const tab = new Tab({ fragment: link });
      for (let turn = 0; turn < 6; turn += 1) {
        tab.settle();
        if (tab.active.isLocalTurn) tab.takeTurn();
      }
      return tab.active.game.record();
    });
    assert.equal(records[0], records[1]);
  }
});

test("a link opens with punctuation after it, and one that is cut short is refused once", () => {
  const { zoe } = twoFriends("dames");
  for (const link of [zoe.linkForFriend(), samples[0]?.link ?? ""]) {
    for (const tail of [".", ")", "),", "%29", "!", "%20thanks"]) {
      assert.equal(new Tab({ fragment: link + tail }).app.route.screen, "game");
    }
    const pasted = new Tab();
    pasted.app.dispatch({
      type: "open-link",
      text: `Your turn: https://example.org/jeux/${link} `,
    });
    assert.equal(pasted.app.route.screen, "game");
    for (let length = "#game=".length; length < link.length; length += 1) {
      const tab = new Tab({ fragment: link.slice(0, length) });
      assert.equal(tab.app.dialog?.type, "damaged-link");
      tab.reload();
      assert.equal(tab.app.dialog, null);
      assert.deepEqual(tab.app.listedGames, []);
    }
  }
});

test("the link of a whole game for six is under 1,000 characters", (context) => {
  const tab = new Tab().start("dames", { players: "ABCDEF", ending: "all-home" }, { skill: 5 });
  tab.active.game.setSeat(0, 5);
  const watcher = new Tab().openFile(tab.active.game.record());
  while (!watcher.active.seating.isFinished) {
    watcher.act({ type: "resume" });
    watcher.settle();
  }
  const link = writeLink(watcher.active.saved, null);
  context.diagnostic(`${watcher.active.snapshot.moveCount} moves, ${link.length} characters`);
  assert(link.length < 1000);
  assert.deepEqual(new Tab({ fragment: link }).active.snapshot, watcher.active.snapshot);
});

test("three friends pass the link round, each holding one side", () => {
  const names = ["Zoé", "", "Léo", "", "Max", ""];
  const zoe = new Tab().start("dames", { company: "link", players: "ACE" }, { names });
  zoe.takeTurn();
  assert.equal(zoe.guidance, "Send the link to Léo.");
  const leo = new Tab({ fragment: zoe.linkForFriend() });
  leo.takeTurn();
  assert.equal(leo.guidance, "Send the link to Max.");
  const linkForMax = leo.linkForFriend();
  const max = new Tab({ fragment: linkForMax });
  assert.equal(max.text.opponents(), "Against Zoé and Léo");

  // A link that is meant for another shows the game, but hands over nothing.
  zoe.visit(linkForMax);
  zoe.act({ type: "resign", player: 0 });
  assert.equal(zoe.text.headline(), "Waiting for Max");
  assert.equal(zoe.active.snapshot.ply, 2);

  max.act({ type: "resign", player: 4 });
  zoe.visit(max.linkForFriend());
  zoe.takeTurn();
  leo.visit(zoe.linkForFriend());
  leo.act({ type: "resign", player: 2 });
  assert.equal(leo.guidance, "Send the link to Zoé and Max.");
  const lastLink = leo.linkForFriend();
  zoe.visit(lastLink);
  max.visit(lastLink);
  assert.equal(zoe.text.result(), "You win!");
  assert.equal(max.text.result(), "Zoé wins!");
});

/** Each of these changes Léo's game in a way that the page would not let him. */
const ALTERATIONS: { what: string; kind: GameKind; alter: (leo: Tab) => void }[] = [
  {
    what: "changes the past",
    kind: "dames",
    alter({ active: { game } }) {
      game.undo();
      game.play(0, ["d4", "e9"]);
    },
  },
  {
    what: "moves for the other",
    kind: "dames",
    alter({ active: { game } }) {
      game.play(3, ["n1", "m5"]);
      game.play(0, ["d4", "e9"]);
    },
  },
  {
    what: "resigns for the other",
    kind: "dames",
    alter: ({ active: { game } }) => game.resign(0),
  },
  {
    what: "changes the dice",
    kind: "puluc",
    alter(leo) {
      const record = leo.active.game.record();
      leo.act({ type: "throw" });
      const otherScore = leo.active.snapshot.board.score === 1 ? 2 : 1;
      leo.active.saved.game = new Tab().openFile(`${record}${otherScore}:\n`).active.game;
    },
  },
];

for (const { what, kind, alter } of ALTERATIONS) {
  test(`a link that ${what} is not taken in silence`, () => {
    const { zoe, leo } = twoFriends(kind);
    const record = zoe.active.game.record();
    alter(leo);
    const fragment = writeLink(leo.active.saved, 0);
    zoe.visit(fragment);
    assert.equal(zoe.app.dialog?.type, "altered-link");
    assert.equal(zoe.active.game.record(), record);

    zoe.app.dispatch({ type: "accept-altered-link", fragment });
    assert.equal(zoe.active.snapshot.ply, leo.active.game.snapshot().ply);
    assert(zoe.app.store.ids().some((id) => zoe.app.store.textToDownload(id) === record));
  });
}

test("a friend is waited for only once the link has been shown, in the list too", () => {
  const { leo } = twoFriends("dames");
  leo.takeTurn();
  assert.equal(leo.text.headline(), "Link not sent yet");
  const home = new Tab({ storage: leo.storage });
  assert.equal(home.app.listedGames[0]?.summary?.seating.hasUnsentLink, true);
  leo.linkForFriend();
  assert.equal(leo.text.headline(), "Waiting for Zoé");
});

test("the back arrow leaves a game at once, however many links have brought it", () => {
  const { zoe, leo } = twoFriends("dames");
  leo.takeTurn();
  zoe.visit(leo.linkForFriend());
  zoe.visit(leo.linkForFriend());
  zoe.app.dispatch({ type: "back" });
  assert.equal(zoe.app.route.screen, "home");
});

test("the browser's Back leaves a game at once, however many links have brought it", () => {
  const { zoe, leo } = twoFriends("dames");
  leo.takeTurn();
  zoe.visit(leo.linkForFriend());
  zoe.visit(leo.linkForFriend());
  zoe.pressBack();
  assert.equal(zoe.app.route.screen, "home");
});
