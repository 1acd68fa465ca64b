// A fake browser tab around the real state, the real rules and the real engine.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { endOf, originOf } from "../../app/rules/paths.ts";
import type { GameKind, Path, Spot } from "../../app/rules/types.ts";
import type { GameAction } from "../../app/state/actions.ts";
import { App } from "../../app/state/app.ts";
import type {
  Cancel,
  Job,
  KeyValueStorage,
  Navigation,
  Platform,
  Sound,
} from "../../app/state/platform.ts";
import type { ActiveGame } from "../../app/state/play/active-game.ts";
import type { Choices } from "../../app/state/setup/choices.ts";
import type { Setup } from "../../app/state/setup/setup.ts";
import { writeLink } from "../../app/state/storage/links.ts";
import { GameText } from "../../app/words/game-text.ts";
import { WORDS } from "../../app/words/languages.ts";
import { guidance, mainButton } from "../../app/words/prompt.ts";
import { initSync as loadRules } from "../../generated/jeux_web.js";
import { initSync as loadEngine, JobRunner } from "../../generated/jeux_web_engine.js";

/** A game that goes on for longer than this is taken never to end. */
const MAX_MOVES = 1000;

/** Hints and analyses get no more nodes than this, which keeps the tests quick. */
const MAX_NODES = 1000;

loadRules({ module: readFileSync("generated/jeux_web_bg.wasm") });
loadEngine({ module: readFileSync("generated/jeux_web_engine_bg.wasm") });
// The engine reports its progress as a worker would.
Object.assign(globalThis, { postMessage: () => undefined });
const runner = new JobRunner();

let randomState = 1n;

/** A linear congruential generator, so that every run has the same dice. */
function nextRandom(): bigint {
  randomState = BigInt.asUintN(64, randomState * 6364136223846793005n + 1n);
  return randomState >> 8n;
}

export class FakeStorage implements KeyValueStorage {
  isFull = false;
  private readonly values = new Map<string, string>();

  keys(): string[] {
    return [...this.values.keys()];
  }

  read(key: string): string | null {
    return this.values.get(key) ?? null;
  }

  write(key: string, text: string): void {
    if (this.isFull) throw new Error("the storage is full");
    this.values.set(key, text);
  }

  remove(key: string): void {
    this.values.delete(key);
  }
}

interface TabOptions {
  /** Tabs with the same storage are in the same browser. By default, a tab is in a new one. */
  storage?: FakeStorage;
  /** The address that the tab opens at. */
  fragment?: string;
  canRunEngine?: boolean;
}

/** Its timers and jobs run only when `settle` is called. */
export class Tab {
  app: App;
  readonly storage: FakeStorage;
  readonly tabStorage = new FakeStorage();
  readonly downloads: string[] = [];
  readonly sounds: Sound[] = [];
  hasRequestedPersistence = false;
  isEngineFailing = false;
  private readonly canRunEngine: boolean;
  private readonly history: string[];
  private readonly pendingWork = new Set<() => void>();

  constructor({
    storage = new FakeStorage(),
    fragment = "",
    canRunEngine = true,
  }: TabOptions = {}) {
    this.storage = storage;
    this.canRunEngine = canRunEngine;
    this.history = [fragment];
    this.app = new App(this.platform());
  }

  get active(): ActiveGame {
    assert(this.app.active);
    return this.app.active;
  }

  get text(): GameText {
    return new GameText(WORDS[this.app.settings.language], this.active.seating);
  }

  get guidance(): string {
    return guidance(this.active, this.text);
  }

  get mainLabel(): string {
    return mainButton(this.active, this.text.words).label;
  }

  get fragment(): string {
    return this.history.at(-1) ?? "";
  }

  /** Returns another tab of the same browser, at the same address. */
  duplicate(): Tab {
    return new Tab({ storage: this.storage, fragment: this.fragment });
  }

  reload(): void {
    this.pendingWork.clear();
    this.app = new App(this.platform());
  }

  visit(fragment: string): void {
    this.history.push(fragment);
    this.app.dispatch({ type: "navigated" });
  }

  /** Presses the browser's own Back button. */
  pressBack(): void {
    this.history.pop();
    this.app.dispatch({ type: "navigated" });
  }

  start(kind: GameKind, choices: Partial<Choices> = {}, rest: Partial<Setup> = {}): this {
    this.app.dispatch({ type: "go", route: { screen: "setup", kind } });
    const changes = { ...rest, choices: { ...this.app.setups[kind].choices, ...choices } };
    this.app.dispatch({ type: "change-setup", kind, changes });
    this.app.dispatch({ type: "start", kind });
    return this;
  }

  openFile(contents: string | Uint8Array): this {
    const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
    this.app.dispatch({ type: "open-file", bytes });
    return this;
  }

  act(action: GameAction): void {
    this.app.dispatch({ type: "game", action });
  }

  tap(...spots: Spot[]): void {
    for (const spot of spots) this.act({ type: "tap", spot });
  }

  /** Plays a move by tapping its two ends, and then confirming it if it waits. */
  play(path: Path): void {
    const { ply } = this.active.snapshot;
    this.act({ type: "deselect" });
    if (path.length > 0) this.tap(originOf(path) ?? "", endOf(path) ?? "");
    if (this.active.snapshot.ply === ply) this.act({ type: "confirm" });
    assert.equal(this.active.snapshot.ply, ply + 1);
  }

  /** Throws the dice if the game has any, and plays the first legal move. */
  takeTurn(): void {
    this.act({ type: "throw" });
    this.play(this.active.snapshot.legalMoves[0] ?? []);
  }

  /** Opens and closes the dialog with the friend's link, and returns that link. */
  linkForFriend(): string {
    this.app.dispatch({ type: "show", dialog: { type: "link", isForFriend: true } });
    this.app.dispatch({ type: "show", dialog: null });
    return writeLink(this.active.saved, this.active.seating.linkRecipients[0]?.team ?? null);
  }

  /** Runs timers and jobs until the page waits for a person. */
  settle(): void {
    for (const work of this.pendingWork) {
      assert((this.app.active?.snapshot.moveCount ?? 0) < MAX_MOVES, "the game does not end");
      this.pendingWork.delete(work);
      work();
    }
  }

  private schedule(work: () => void): Cancel {
    this.pendingWork.add(work);
    return () => this.pendingWork.delete(work);
  }

  private runJob(job: Job): void {
    assert(this.canRunEngine, "a job was started in a browser with no engine");
    if (this.isEngineFailing) job.onFailure();
    else job.onAnswer(runner.run(job.json, job.nodes && Math.min(job.nodes, MAX_NODES)));
  }

  private navigation(): Navigation {
    return {
      fragment: () => this.fragment,
      previousFragment: () => this.history.at(-2) ?? null,
      canGoBack: () => this.history.length > 1,
      push: (fragment) => this.history.push(fragment),
      replace: (fragment) => this.history.splice(-1, 1, fragment),
      back: () => this.pressBack(),
    };
  }

  private platform(): Platform {
    return {
      storage: this.storage,
      tabStorage: this.tabStorage,
      navigation: this.navigation(),
      languages: ["de", "en-GB"],
      canRunEngine: this.canRunEngine,
      now: () => Date.now(),
      random: nextRandom,
      setTimer: (_delayMs, work) => this.schedule(work),
      runJob: (job) => this.schedule(() => this.runJob(job)),
      playSound: (sound) => this.sounds.push(sound),
      download: (_fileName, text) => this.downloads.push(text),
      requestPersistentStorage: () => {
        this.hasRequestedPersistence = true;
      },
    };
  }
}
