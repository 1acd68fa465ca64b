// Tests opening files.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import type { Fault } from "../../app/rules/types.ts";
import { Tab } from "./fake-tab.ts";

const BAD_FILES: { text: string; fault: Fault }[] = [
  { text: "", fault: { code: "not-a-game" } },
  { text: "# Notes\n", fault: { code: "not-a-game" } },
  { text: "Pancakes\n\nMix the flour and the milk.\n", fault: { code: "not-a-game" } },
  { text: "\0\u0001PNG", fault: { code: "not-a-game" } },
  { text: "game: chess\ne2-e4\n", fault: { code: "not-a-game" } },
  { text: "d1-e5\nn1-m5\na1-q1\n", fault: { code: "bad-line", line: 3 } },
  { text: "3:0-3\n2:10-8\n1:5-6\n", fault: { code: "bad-line", line: 3 } },
  { text: "game: puluc\n3:0-3\nd1-e5\n", fault: { code: "bad-line", line: 3 } },
  { text: "format: 99\n", fault: { code: "too-new" } },
  { text: " ".repeat(2 ** 20 + 1), fault: { code: "too-large" } },
];

test("a file that is no game is refused with its cause", () => {
  for (const { text, fault } of BAD_FILES) {
    const { dialog } = new Tab().openFile(text).app;
    assert.deepEqual(dialog, { type: "bad-file", fault }, text.slice(0, 40));
  }
});

test("a file that is opened twice is listed once", () => {
  const tab = new Tab().openFile("\uFEFFd1-e5\r\n").openFile("\uFEFFd1-e5\r\n");
  tab.app.dispatch({ type: "go", route: { screen: "home" } });
  assert.equal(tab.app.listedGames.length, 1);
});

test("a bare list of moves opens as the game that it belongs to", () => {
  assert.equal(new Tab().openFile("d1-e5 n1-m5").active.layout.kind, "dames");
  assert.equal(new Tab().openFile("3:0-3 2:10-8").active.layout.kind, "puluc");
});

test("a name keeps its accents in UTF-8, UTF-16 and Windows-1252", () => {
  const record = "tag seat-a: Zoé\nd1-e5\n";
  const files = [
    Buffer.from(record, "utf8"),
    Buffer.from(`\uFEFF${record}`, "utf8"),
    Buffer.from(`\uFEFF${record}`, "utf16le"),
    Buffer.from(`\uFEFF${record}`, "utf16le").swap16(),
    Buffer.from(record, "latin1"),
  ];
  for (const file of files) {
    assert.equal(new Tab().openFile(file).text.name(0), "Zoé");
  }
});

test("the libraries' samples of every record format open", () => {
  for (const [kind, crate] of Object.entries({ dames: "dames-chinoises", puluc: "puluc" })) {
    const folder = `../${crate}/tests/samples`;
    const names = readdirSync(folder).filter((name) => /^format-\d+\.txt$/.test(name));
    assert(names.length > 0);
    for (const name of names) {
      const { active } = new Tab().openFile(readFileSync(`${folder}/${name}`));
      assert.equal(active.layout.kind, kind, name);
      assert(active.entries.length > 0, name);
    }
  }
});
