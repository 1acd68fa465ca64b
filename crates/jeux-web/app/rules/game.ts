// The wasm module's class, with types. Every rule of both games is behind it.
import { Game as Wasm } from "../../generated/jeux_web.js";
import type {
  Arrival,
  Board,
  Fault,
  Layout,
  Obstacle,
  Path,
  Player,
  Review,
  Snapshot,
  Spot,
  Start,
  Step,
} from "./types.ts";

/** The fault that a call threw. Anything else is a bug, and is thrown on. */
export function faultOf(thrown: unknown): Fault {
  if (typeof thrown !== "string") throw thrown;
  return JSON.parse(thrown) as Fault;
}

/** The result of some calls, or null if one of them is refused. */
export function attempt<T>(calls: () => T): T | null {
  try {
    return calls();
  } catch (thrown) {
    faultOf(thrown);
    return null;
  }
}

export class Game {
  private constructor(private readonly wasm: Wasm) {}

  static start(start: Start, seed: bigint): Game {
    return new Game(Wasm.start(JSON.stringify(start), seed));
  }

  static open(bytes: Uint8Array, seed: bigint): Game {
    return new Game(Wasm.open(bytes, seed));
  }

  static mostBytes(): number {
    return Wasm.most_bytes();
  }

  static restore(stored: string): Game {
    return new Game(Wasm.restore(stored));
  }

  static linkNote(text: string): string {
    return Wasm.link_note(text);
  }

  static openLink(text: string, seed: bigint): Game {
    return new Game(Wasm.open_link(text, seed));
  }

  static openRecordLink(text: string, seed: bigint): Game {
    return new Game(Wasm.open_record_link(text, seed));
  }

  record(): string {
    return this.wasm.record();
  }

  stored(): string {
    return this.wasm.stored();
  }

  link(note: string): string {
    return this.wasm.link(note);
  }

  catchUp(sent: Game, team: Player): Arrival {
    return JSON.parse(this.wasm.catch_up(sent.wasm, team)) as Arrival;
  }

  rematch(seed: bigint): Game {
    return new Game(this.wasm.rematch(seed));
  }

  retry(place: number, seed: bigint): Game {
    return new Game(this.wasm.retry(place, seed));
  }

  withRetry(tried: Game, place: number, seed: bigint): Game {
    return new Game(this.wasm.with_retry(tried.wasm, place, seed));
  }

  layout(facing: Player): Layout {
    return JSON.parse(this.wasm.layout(facing)) as Layout;
  }

  snapshot(): Snapshot {
    return JSON.parse(this.wasm.snapshot()) as Snapshot;
  }

  boardAt(place: number): Board | null {
    return JSON.parse(this.wasm.board_at(place)) as Board | null;
  }

  stepsAfter(place: number): Step[] {
    return JSON.parse(this.wasm.steps_after(place)) as Step[];
  }

  continuations(hops: Path): Path[] {
    return JSON.parse(this.wasm.continuations(hops.join("-"))) as Path[];
  }

  obstacle(from: Spot, to?: Spot): Obstacle | null {
    return JSON.parse(this.wasm.obstacle(from, to)) as Obstacle | null;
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

  takeMove(answer: string): void {
    this.wasm.take_move(answer);
  }

  hintJob(): string {
    return this.wasm.hint_job();
  }

  takeHint(answer: string): Path {
    return JSON.parse(this.wasm.take_hint(answer)) as Path;
  }

  reviewJob(): string {
    return this.wasm.review_job();
  }

  takeReview(answer: string): Review {
    return JSON.parse(this.wasm.take_review(answer)) as Review;
  }
}
