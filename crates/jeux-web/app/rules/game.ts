// The class of the rules module, with types. `src/game.rs` documents each method.
import { Game as WasmGame } from "../../generated/jeux_web.js";
import type {
  Analysis,
  Board,
  Entry,
  Fault,
  IllegalReason,
  Layout,
  MergeResult,
  Path,
  Player,
  Snapshot,
  Spot,
  Start,
} from "./types.ts";

/**
 * Returns the fault that a call to the rules threw. Anything else is a bug, and is thrown again.
 */
export function faultOf(thrown: unknown): Fault {
  if (typeof thrown !== "string") throw thrown;
  return JSON.parse(thrown) as Fault;
}

/** Returns the result of some calls to the rules, or null if one of them throws a fault. */
export function attempt<T>(calls: () => T): T | null {
  try {
    return calls();
  } catch (thrown) {
    faultOf(thrown);
    return null;
  }
}

/** A game of either kind. A method that fails throws a fault, and changes nothing. */
export class Game {
  private constructor(private readonly wasm: WasmGame) {}

  static start(start: Start, seed: bigint): Game {
    return new Game(WasmGame.start(JSON.stringify(start), seed));
  }

  static open(bytes: Uint8Array, seed: bigint): Game {
    return new Game(WasmGame.open(bytes, seed));
  }

  static maxFileBytes(): number {
    return WasmGame.max_file_bytes();
  }

  static deserialize(json: string): Game {
    return new Game(WasmGame.deserialize(json));
  }

  static linkNote(text: string): string {
    return WasmGame.link_note(text);
  }

  static openLink(text: string, seed: bigint): Game {
    return new Game(WasmGame.open_link(text, seed));
  }

  static openRecordLink(text: string, seed: bigint): Game {
    return new Game(WasmGame.open_record_link(text, seed));
  }

  record(): string {
    return this.wasm.record();
  }

  serialize(): string {
    return this.wasm.serialize();
  }

  link(note: string): string {
    return this.wasm.link(note);
  }

  merge(sent: Game, ownTeam: Player): MergeResult {
    return JSON.parse(this.wasm.merge(sent.wasm, ownTeam)) as MergeResult;
  }

  rematch(seed: bigint): Game {
    return new Game(this.wasm.rematch(seed));
  }

  rewoundTo(ply: number, seed: bigint): Game {
    return new Game(this.wasm.rewound_to(ply, seed));
  }

  withVariation(tried: Game, ply: number, seed: bigint): Game {
    return new Game(this.wasm.with_variation(tried.wasm, ply, seed));
  }

  layout(bottomPlayer: Player): Layout {
    return JSON.parse(this.wasm.layout(bottomPlayer)) as Layout;
  }

  snapshot(): Snapshot {
    return JSON.parse(this.wasm.snapshot()) as Snapshot;
  }

  boardAt(ply: number): Board | null {
    return JSON.parse(this.wasm.board_at(ply)) as Board | null;
  }

  entriesAfter(ply: number): Entry[] {
    return JSON.parse(this.wasm.entries_after(ply)) as Entry[];
  }

  continuations(hops: Path): Path[] {
    return JSON.parse(this.wasm.continuations(hops.join("-"))) as Path[];
  }

  whyIllegal(from: Spot, to?: Spot): IllegalReason | null {
    return JSON.parse(this.wasm.why_illegal(from, to)) as IllegalReason | null;
  }

  canEnd(): boolean {
    return this.wasm.can_end();
  }

  setSeat(player: Player, skill: number | null): void {
    this.wasm.set_seat(player, skill);
  }

  setName(player: Player, name: string): void {
    this.wasm.set_name(player, name);
  }

  play(player: Player, path: Path): void {
    this.wasm.play(player, path.length > 0 ? path.join("-") : "pass");
  }

  resign(player: Player): void {
    this.wasm.resign(player);
  }

  advance(): void {
    this.wasm.advance();
  }

  stop(): void {
    this.wasm.stop();
  }

  undo(): void {
    this.wasm.undo();
  }

  redo(): void {
    this.wasm.redo();
  }

  moveJob(): string | undefined {
    return this.wasm.move_job();
  }

  playAnswer(answer: string): void {
    this.wasm.play_answer(answer);
  }

  hintJob(): string {
    return this.wasm.hint_job();
  }

  readHint(answer: string): Path {
    return JSON.parse(this.wasm.read_hint(answer)) as Path;
  }

  analysisJob(): string {
    return this.wasm.analysis_job();
  }

  readAnalysis(answer: string): Analysis {
    return JSON.parse(this.wasm.read_analysis(answer)) as Analysis;
  }
}
