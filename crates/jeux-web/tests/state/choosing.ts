import assert from "node:assert/strict";
import { test } from "node:test";
import { FIELDS, gameOf, mended, offered, VALUES } from "../../app/state/setup.ts";
import { lessonsFor } from "../../app/words/lessons.ts";
import { WORDS } from "../../app/words/speaker.ts";
import { Tab } from "./device.ts";

test("every value that is offered is kept and makes a game with rules to read", () => {
  const { setups } = new Tab().app;
  for (const kind of ["dames", "puluc"] as const) {
    const seen = new Set<string>();
    let { choices } = setups[kind];
    for (let walk = 0; walk < 120; walk += 1) {
      const field = FIELDS[kind][walk % FIELDS[kind].length] ?? "company";
      const values = offered(kind, choices, field);
      for (const value of values) seen.add(`${field}=${value}`);
      const value = values[Math.floor(walk * walk * 0.618) % values.length] ?? choices[field];
      choices = mended(kind, { ...choices, [field]: value });
      assert.equal(choices[field], value);
      const game = gameOf({ ...setups[kind], choices }, 1n);
      assert(lessonsFor(WORDS.en, game, game.layout(0)).length >= 4);
    }
    const unseen = FIELDS[kind]
      .flatMap((field) => VALUES[field].map((value) => `${field}=${value}`))
      .filter((one) => !seen.has(one));
    assert.deepEqual(unseen, kind === "puluc" ? ["company=alone"] : []);
  }
});

test("a choice that no longer suits the others gives way, and the set-up is remembered", () => {
  const tab = new Tab()
    .start("dames", { board: "diamond-7", jumps: "symmetry" })
    .start("dames", { players: "ACE" });
  tab.reload();
  const { choices } = tab.app.setups.dames;
  assert.deepEqual([choices.players, choices.board, choices.jumps], ["ACE", "star", "symmetry"]);
  assert.deepEqual(offered("dames", choices, "board"), ["star", "star-73", "star-37"]);
});

test("the rules are those of the variant in play", () => {
  const titles = ({ table }: Tab): string[] =>
    lessonsFor(WORDS.en, table.game, table.layout).map(({ words }) => words[0]);
  assert.deepEqual(titles(new Tab().start("puluc", { stacks: "homeward", throws: "2" })), [
    "Throw the dice",
    "Move",
    "Two throws",
    "Capture",
    "Take it back",
    "Run home",
    "Winning",
  ]);
  assert.deepEqual(
    titles(new Tab().start("dames", { players: "AB/DE", jumps: "symmetry", "goal-lock": "yes" })),
    ["The goal", "Step", "Jump", "Jump again", "Long jumps", "Home is home", "Teams", "Winning"],
  );
});

test("French says tu, and has none of the terminal's words", () => {
  const texts = (value: unknown): string[] => {
    if (typeof value === "function")
      return texts((value as (...values: number[]) => string)(2, 2, 2));
    return typeof value === "string" ? [value] : Object.values(value as object).flatMap(texts);
  };
  const all = texts(WORDS.fr);
  assert(all.length > 200);
  assert.deepEqual(
    all.filter((text) =>
      /\b(vous|votre|vos|pass|personne)\b|\w{2}ez\b(?<!chez)|goal-|star-/i.test(text),
    ),
    [],
  );
});
