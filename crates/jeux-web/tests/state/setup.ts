// Tests the choices before a game, the rules that they bring, and the words.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  type Choices,
  FIELDS,
  offeredValues,
  playableChoices,
  VALUES,
} from "../../app/state/setup/choices.ts";
import { newGame } from "../../app/state/setup/setup.ts";
import { WORDS } from "../../app/words/languages.ts";
import { lessonsFor } from "../../app/words/lessons.ts";
import { Tab } from "./fake-tab.ts";

test("every value that is offered is kept and makes a game with rules to read", () => {
  const { setups } = new Tab().app;
  for (const kind of ["dames", "puluc"] as const) {
    const seen = new Set<string>();
    let { choices } = setups[kind];
    // The walk changes each field in turn, to a value that is arbitrary but the same in every run.
    for (let walk = 0; walk < 120; walk += 1) {
      const field = FIELDS[kind][walk % FIELDS[kind].length] ?? "company";
      const values = offeredValues(kind, choices, field);
      for (const value of values) seen.add(`${field}=${value}`);
      const value = values[Math.floor(walk * walk * 0.618) % values.length] ?? choices[field];
      choices = playableChoices(kind, { ...choices, [field]: value });
      assert.equal(choices[field], value);
      const game = newGame({ ...setups[kind], choices }, 1n);
      assert(lessonsFor(WORDS.en, game, game.layout(0)).length >= 4);
    }
    const unseen = FIELDS[kind]
      .flatMap((field) => VALUES[field].map((value) => `${field}=${value}`))
      .filter((choice) => !seen.has(choice));
    assert.deepEqual(unseen, kind === "puluc" ? ["company=alone"] : []);
  }
});

test("a choice that no longer suits the others gives way, and the set-up is remembered", () => {
  const tab = new Tab()
    .start("dames", { board: "diamond-7", jumps: "symmetry" })
    .start("dames", { players: "ACE" });
  tab.reload();
  const { choices } = tab.app.setups.dames;
  assert.equal(choices.players, "ACE");
  assert.equal(choices.board, "star");
  assert.equal(choices.jumps, "symmetry");
  assert.deepEqual(offeredValues("dames", choices, "board"), ["star", "star-73", "star-37"]);
});

test("the rules are those of the variant in play", () => {
  const titles = ({ active }: Tab): string[] =>
    lessonsFor(WORDS.en, active.game, active.layout).map(({ title }) => title);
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
  // A function among the words is called with numbers, whatever it takes.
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

test("the ending follows the board, even after a reload, until a person chooses one", () => {
  const tab = new Tab();
  const endingAfter = (choices: Partial<Choices>): string => {
    tab.start("dames", choices).reload();
    return tab.app.setups.dames.choices.ending;
  };
  assert.equal(endingAfter({ board: "star-37" }), "goal-filled");
  assert.equal(endingAfter({ board: "star" }), "first-home");
  assert.equal(endingAfter({ board: "diamond-5" }), "goal-filled");
  assert.equal(endingAfter({ company: "alone" }), "first-home");
  assert.equal(endingAfter({ company: "computer" }), "goal-filled");

  assert.equal(endingAfter({ ending: "first-home" }), "first-home");
  assert.equal(endingAfter({ board: "star" }), "first-home");
  assert.equal(endingAfter({ board: "star-37" }), "first-home");
});

test("an unusual ending in an older stored set-up counts as chosen", () => {
  const tab = new Tab();
  tab.storage.write("jeux-setup-dames", JSON.stringify({ choices: { ending: "all-home" } }));
  tab.reload();
  tab.start("dames", { board: "star-37" });
  assert.equal(tab.app.setups.dames.choices.ending, "all-home");
});
