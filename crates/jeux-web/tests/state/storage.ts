// Tests stored games: reloads, other tabs, a full storage, damage, and what the first release
// stored.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parseFields } from "../../app/state/storage/safe-access.ts";
import samples from "../samples/first-release.json";
import { FakeStorage, Tab } from "./fake-tab.ts";

for (const { title, link, key, stored, current, record } of samples) {
  test(`the first release's link, stored game and open tab still open: ${title}`, () => {
    const expected = new Tab().openFile(record).active;
    const storage = new FakeStorage();
    storage.write(key, stored);
    // The first release stored a link's game again each time it was opened.
    storage.write(`${key}0`, stored);
    const listed = new Tab({ storage });
    assert.equal(listed.app.listedGames.length, 1);
    listed.app.dispatch({
      type: "go",
      route: { screen: "game", id: listed.app.listedGames[0]?.id ?? "" },
    });

    const reloaded = new Tab();
    reloaded.tabStorage.write("jeux-current", current);
    reloaded.visit("");
    reloaded.reload();
    for (const tab of [listed, reloaded, new Tab({ fragment: link })]) {
      assert.equal(tab.app.route.screen, "game");
      assert(tab.active.entries.length > 0);
      assert.deepEqual(tab.active.snapshot, expected.snapshot);
      assert.equal(tab.active.game.record(), record);
    }
  });
}

test("a game with no move outlives a reload, and Back leads home", () => {
  const tab = new Tab().start("dames", { players: "ACE" });
  tab.reload();
  assert.equal(tab.active.snapshot.seats.length, 3);
  const direct = tab.duplicate();
  direct.app.dispatch({ type: "back" });
  assert.equal(direct.app.route.screen, "home");
  assert.equal(direct.app.listedGames.length, 1);
});

test("an old tab catches up, and never forks or overwrites the game", () => {
  const first = new Tab().start("dames", { company: "together" });
  const old = first.duplicate();
  const list = new Tab({ storage: first.storage });
  first.tap("d1", "e5");
  old.tap("d2", "e6");
  assert.equal(old.active.snapshot.moveCount, 1);
  assert.deepEqual(old.active.entries, first.active.entries);
  list.app.dispatch({ type: "storage-changed" });
  assert.deepEqual(
    list.app.listedGames.map(({ summary }) => summary?.seating.snapshot.moveCount),
    [1],
  );
});

test("a game that the storage refuses is kept, and known to be unsaved after a reload", () => {
  const tab = new Tab().start("dames", { company: "together" });
  tab.storage.isFull = true;
  tab.tap("d1", "e5");
  tab.reload();
  assert.equal(tab.active.snapshot.moveCount, 1);
  assert.equal(tab.app.store.isSaved(tab.active.saved.id), false);
  tab.storage.isFull = false;
  tab.reload();
  assert(tab.app.store.isSaved(tab.active.saved.id));
  assert.equal(tab.duplicate().active.snapshot.moveCount, 1);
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
    for (const key of ["jeux-game-x", "jeux-setup-dames", "jeux-results-dames"]) {
      storage.write(key, text);
    }
    const tab = new Tab({ storage, fragment: "#/game/x" });
    assert.equal(tab.app.dialog?.type, "damaged-game");
    assert.deepEqual(tab.app.listedGames, [{ id: "x", summary: null }]);
    tab.app.dispatch({ type: "download", id: "x" });
    assert(text.includes(tab.downloads[0] ?? "nothing"));
    assert.equal(storage.read("jeux-game-x"), text);
  }
});

test("deleting a game makes room for one that was unsaved", () => {
  const tab = new Tab().start("puluc");
  const oldId = tab.active.saved.id;
  tab.storage.isFull = true;
  const newId = tab.start("dames").active.saved.id;
  assert(!tab.app.store.isSaved(newId));

  tab.storage.isFull = false;
  tab.app.dispatch({ type: "delete", id: oldId });
  assert.deepEqual(new Tab({ storage: tab.storage }).app.store.ids(), [newId]);
});

test("a game by links and its retry keep the names of their stored fields", () => {
  const tab = new Tab().start("dames", { company: "link" });
  const retry = { ply: 0, better: ["d1", "e5"], playedSession: "session", playedRecord: "record" };
  const { id } = tab.active.saved;
  tab.app.store.save({ ...tab.active.saved, retry });

  const stored = parseFields(tab.storage.read(`jeux-game-${id}`));
  const { ply, ...otherFields } = retry;
  assert.deepEqual(stored.correspondence, { team: 0, sharedPlace: -1 });
  assert.deepEqual(stored.retry, { place: ply, ...otherFields });
  assert.deepEqual(tab.app.store.load(id)?.retry, retry);
});

test("the browser is asked for lasting storage once there is a game to keep", () => {
  const tab = new Tab();
  assert(!tab.hasRequestedPersistence);
  assert(tab.start("dames").hasRequestedPersistence);
  assert(new Tab().openFile("d1-e5").hasRequestedPersistence);
});
