// A pretended browser around the real rules and the real engine.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Kind, Path, Spot } from "../../app/rules/types.ts";
import type { TableAction } from "../../app/state/actions.ts";
import { App } from "../../app/state/app.ts";
import { endOf } from "../../app/state/hand.ts";
import { fragmentFor } from "../../app/state/links.ts";
import type { Cancel, Job, KeyValues, Ports } from "../../app/state/ports.ts";
import type { Choices, Setup } from "../../app/state/setup.ts";
import type { Table } from "../../app/state/table.ts";
import { Speaker, WORDS } from "../../app/words/speaker.ts";
import { initSync as loadRules } from "../../generated/jeux_web.js";
import { initSync as loadEngine, Thinker } from "../../generated/jeux_web_engine.js";

loadRules({ module: readFileSync("generated/jeux_web_bg.wasm") });
loadEngine({ module: readFileSync("generated/jeux_web_engine_bg.wasm") });
Object.assign(globalThis, { postMessage: () => undefined });
const thinker = new Thinker();

export class FakeStorage implements KeyValues {
  readonly values = new Map<string, string>();
  isFull = false;
  keys = (): string[] => [...this.values.keys()];
  read = (key: string): string | null => this.values.get(key) ?? null;
  remove = (key: string): void => void this.values.delete(key);
  write(key: string, text: string): void {
    if (this.isFull) throw new Error("the storage is full");
    this.values.set(key, text);
  }
}

const MOST_MOVES = 1000;

let randomState = 1n;

/** One tab. Its timers and jobs run only when it is told to settle. */
export class Tab {
  app: App;
  readonly tabStorage = new FakeStorage();
  readonly downloads: string[] = [];
  isEngineDown = false;
  private readonly addresses: string[];
  private readonly pending = new Set<() => void>();

  constructor(
    readonly storage = new FakeStorage(),
    fragment = "",
  ) {
    this.addresses = [fragment];
    this.app = new App(this.ports());
  }

  get table(): Table {
    assert(this.app.table);
    return this.app.table;
  }

  get speaker(): Speaker {
    return new Speaker(WORDS[this.app.settings.language], this.table.sides);
  }

  get address(): string {
    return this.addresses[this.addresses.length - 1] ?? "";
  }

  reload(): void {
    this.pending.clear();
    this.app = new App(this.ports());
  }

  visit(fragment: string): void {
    this.addresses.push(fragment);
    this.app.dispatch({ type: "navigated" });
  }

  start(kind: Kind, choices: Partial<Choices> = {}, rest: Partial<Setup> = {}): this {
    this.app.dispatch({ type: "go", route: { screen: "setup", kind } });
    const changes = { ...rest, choices: { ...this.app.setups[kind].choices, ...choices } };
    this.app.dispatch({ type: "choose", kind, changes });
    this.app.dispatch({ type: "start", kind });
    return this;
  }

  open(record: string): this {
    this.app.dispatch({ type: "open-file", bytes: new TextEncoder().encode(record) });
    return this;
  }

  act(action: TableAction): void {
    this.app.dispatch({ type: "table", action });
  }

  tap(...spots: Spot[]): void {
    for (const spot of spots) this.act({ type: "tap", spot });
  }

  play(path: Path): void {
    const { place } = this.table.snapshot;
    this.act({ type: "put-down" });
    if (path.length > 0) this.tap(path[0] ?? "", endOf(path) ?? "");
    if (this.table.snapshot.place === place) this.act({ type: "confirm" });
    assert.equal(this.table.snapshot.place, place + 1);
  }

  /** Throws if it must, and plays the first move. */
  takeTurn(): void {
    this.act({ type: "throw" });
    this.play(this.table.snapshot.moves[0] ?? []);
  }

  linkForFriend(): string {
    this.app.dispatch({ type: "show", dialog: { type: "link", isForFriend: true } });
    this.app.dispatch({ type: "show", dialog: null });
    return fragmentFor(this.table.kept, this.table.sides.friend?.team ?? null);
  }

  settle(): void {
    for (const work of this.pending) {
      assert((this.app.table?.snapshot.moveCount ?? 0) < MOST_MOVES, "the game does not end");
      this.pending.delete(work);
      work();
    }
  }

  private later(work: () => void): Cancel {
    const own = (): void => work();
    this.pending.add(own);
    return () => this.pending.delete(own);
  }

  private run(job: Job): void {
    if (this.isEngineDown) job.onFailure();
    // A small effort keeps the tests quick.
    else job.onAnswer(thinker.think(job.json, job.nodes && Math.min(job.nodes, 1000)));
  }

  private ports(): Ports {
    const { addresses } = this;
    return {
      storage: this.storage,
      tabStorage: this.tabStorage,
      languages: ["de", "en-GB"],
      navigation: {
        fragment: () => this.address,
        hasPast: () => addresses.length > 1,
        push: (fragment) => addresses.push(fragment),
        replace: (fragment) => addresses.splice(-1, 1, fragment),
        back: () => {
          if (addresses.length < 2) return false;
          addresses.pop();
          this.app.dispatch({ type: "navigated" });
          return true;
        },
      },
      now: () => Date.now(),
      random: () =>
        (randomState = BigInt.asUintN(64, randomState * 6364136223846793005n + 1n)) >> 8n,
      after: (_, work) => this.later(work),
      think: (job) => this.later(() => this.run(job)),
      play: () => undefined,
      download: (_, text) => this.downloads.push(text),
      askToPersist: () => undefined,
    };
  }
}
