// The game on the screen: whose turn it is, the piece in the hand, and the computer's pace.
import { attempt, type Game } from "../rules/game.ts";
import type { Layout, Path, Player, Seat, Snapshot, Spot, Step } from "../rules/types.ts";
import type { TableAction } from "./actions.ts";
import type { Notice } from "./dialogs.ts";
import { endOf, type Hand, handWith, type Refusal, tap } from "./hand.ts";
import { BREATH, type Cue, cuesOf, hopCues, timeOf } from "./pace.ts";
import type { Cancel, Ports } from "./ports.ts";
import type { Kept } from "./shelf.ts";
import { facing, type Sides, sidesOf } from "./sides.ts";

/** What a hint may spend in Chinese checkers. In Puluc it comes from the solution. */
const HINT_NODES = 60_000;

/** What a table needs of the page around it. */
export interface Surroundings {
  ports: Pick<Ports, "after" | "think">;
  sound(cue: Cue): void;
  /** Runs work that a timer or the worker has woken, unless another tab has changed the game. */
  resumeWith(work: () => void): void;
  save(): void;
  /** The game has its result, or somebody has won while the others play on. */
  onResult(): void;
}

/** A piece to show on its way. Each is a new object, which the board animates once. */
export interface Flight {
  path: Path;
}

export interface Thinking {
  about: "move" | "hint";
  percent: number;
}

export class Table {
  readonly facing: Player;
  readonly layout: Layout;
  sides: Sides;
  steps: Step[];
  hand: Hand | null = null;
  hint: Path | null = null;
  refusal: Refusal | null = null;
  notice: Notice | null = null;
  flight: Flight | null = null;
  thinking: Thinking | null = null;
  /** Why a computer that is to move does not. */
  halt: "failed" | "elsewhere" | null = null;
  /** Whether computers play on after the last person has finished. */
  isWatching = false;
  /** What has just happened, for a screen reader. */
  latest: Step[] | "undone" = [];
  /** Whether a result is still to be shown, once the last move has been seen. */
  private owesResult = false;
  private cancel: Cancel | null = null;

  constructor(
    readonly kept: Kept,
    private readonly around: Surroundings,
  ) {
    this.facing = facing(kept);
    this.layout = kept.game.layout(this.facing);
    this.sides = sidesOf(kept, this.layout.kind);
    this.steps = kept.game.stepsAfter(0);
    this.prepareTurn();
  }

  get game(): Game {
    return this.kept.game;
  }

  get snapshot(): Snapshot {
    return this.sides.snapshot;
  }

  /** Whether a person at this device is to move or to throw. */
  get isOwnTurn(): boolean {
    return this.sides.holds(this.snapshot.mover);
  }

  get awaitsMove(): boolean {
    return this.isOwnTurn && this.snapshot.next === "move";
  }

  get mustPass(): boolean {
    return this.awaitsMove && this.snapshot.moves[0]?.length === 0;
  }

  /** The move that the main button would play. */
  get readyMove(): Path | null {
    if (this.mustPass) return [];
    if (!this.hand) return null;
    if (this.layout.kind === "puluc") return this.hand.options[0] ?? null;
    return this.hand.path.length > 1 ? this.hand.path : null;
  }

  /** The computer helps neither of two friends who play by links. */
  get canHint(): boolean {
    return this.awaitsMove && !this.mustPass && !this.sides.correspondence;
  }

  get isMidChain(): boolean {
    return (this.hand?.path.length ?? 0) > 1;
  }

  get canUndo(): boolean {
    const floor = this.kept.retry?.place ?? this.kept.correspondence?.sharedPlace ?? 0;
    return (
      this.isMidChain || (this.snapshot.undoPlace !== null && this.snapshot.undoPlace >= floor)
    );
  }

  /** The people here who are still playing. */
  get resigners(): Seat[] {
    return this.sides.isFinished ? [] : this.sides.held.filter((seat) => seat.rank === null);
  }

  /** A game whose winner is known can be stopped, but not for a friend who is elsewhere. */
  get canStop(): boolean {
    return this.snapshot.canStop && this.snapshot.winners.length > 0 && !this.sides.correspondence;
  }

  /** Whether the friend has yet to be sent what has been played here. */
  get owesLink(): boolean {
    const shared = this.sides.correspondence?.sharedPlace;
    return shared !== undefined && shared < this.snapshot.place && !this.isOwnTurn;
  }

  act(action: TableAction): void {
    this.refusal = null;
    switch (action.type) {
      case "tap":
      case "drop":
        return this.tap(action.spot, action.type === "drop");
      case "lift":
        if (this.hand && endOf(this.hand.path) === action.spot) return;
        return this.tap(action.spot, false);
      case "put-down":
        return this.putDown();
      case "confirm":
        return this.confirm();
      case "throw":
        return this.throwDice();
      case "hint":
        return this.askForHint();
      case "undo":
        return this.undo();
      case "redo":
        return this.change(() => this.game.redo());
      case "resign":
        if (!this.sides.holds(action.player)) return;
        return this.change(() => this.game.resign(action.player));
      case "stop":
        if (!this.canStop) return;
        return this.change(() => this.game.stop());
      case "watch":
        this.isWatching = true;
        return this.resume();
      case "resume":
        return this.resume();
      case "rename":
        if (!this.sides.holds(action.player)) return;
        attempt(() => this.game.setName(action.player, action.name));
        this.sides = sidesOf(this.kept, this.layout.kind);
        return this.around.save();
    }
  }

  /** Once a link has been on the screen, the moves in it can no longer be undone. */
  noteLinkSent(): void {
    if (!this.owesLink || !this.kept.correspondence) return;
    this.kept.correspondence.sharedPlace = this.snapshot.place;
    this.around.save();
  }

  /** Stops the timer and the worker. */
  pause(): void {
    this.cancel?.();
    this.cancel = null;
    this.thinking = null;
    this.refusal = null;
  }

  /** Goes on with whatever needs no person, after a delay. */
  resume(delay = BREATH): void {
    this.pause();
    this.halt = null;
    if (!this.owesResult && !this.isComputersTurn) return;
    this.cancel = this.around.ports.after(delay, () =>
      this.around.resumeWith(() => this.proceed()),
    );
  }

  /** Leaves the computer's moves to the tab that made the last one. */
  yieldToOtherTab(): void {
    this.notice = "other-tab";
    if (this.isComputersTurn) this.halt = "elsewhere";
  }

  /** Shows the last move on its way, as when a friend's link has brought it. */
  showLastMove(): void {
    const last = this.steps[this.steps.length - 1];
    this.flight = last && "path" in last ? { path: last.path } : null;
    this.latest = last ? [last] : [];
    this.owesResult = this.sides.isFinished;
    this.resume(last ? timeOf(last) : BREATH);
  }

  private get isComputersTurn(): boolean {
    const skill = this.sides.seat(this.snapshot.mover)?.skill ?? null;
    return skill !== null && (this.isWatching || !this.sides.isFinished);
  }

  private proceed(): void {
    if (this.owesResult) {
      this.owesResult = false;
      return this.around.onResult();
    }
    const job = this.game.moveJob();
    if (job === undefined) this.change(() => this.game.advance());
    else this.think("move", job, (answer) => this.change(() => this.game.takeMove(answer)));
  }

  private think(about: Thinking["about"], json: string, take: (answer: string) => void): void {
    this.pause();
    const thinking = { about, percent: 0 };
    const conclude = (work: () => void): void =>
      this.around.resumeWith(() => {
        this.pause();
        work();
      });
    this.thinking = thinking;
    this.cancel = this.around.ports.think({
      json,
      nodes: about === "hint" && this.layout.kind === "dames" ? HINT_NODES : undefined,
      isWorthFinishing: this.layout.kind === "puluc",
      onProgress: (percent) => this.around.resumeWith(() => (thinking.percent = percent)),
      onAnswer: (answer) => conclude(() => take(answer)),
      onFailure: () =>
        conclude(() => {
          if (about === "move") this.halt = "failed";
          else this.notice = "no-hint";
        }),
    });
  }

  private askForHint(): void {
    if (!this.canHint || this.thinking) return;
    const show = (hint: Path | null): void => {
      this.hint = hint;
      this.hand = hint?.[0] === undefined ? null : handWith(this.snapshot, hint[0]);
    };
    this.notice = null;
    const { retry } = this.kept;
    const [first, second] = this.snapshot.moves;
    if (retry?.place === this.snapshot.place) show(retry.better);
    else if (first && !second) show(first);
    else
      this.think("hint", this.game.hintJob(), (answer) =>
        show(attempt(() => this.game.takeHint(answer))),
      );
  }

  private throwDice(): void {
    if (this.isOwnTurn && this.snapshot.next === "throw") this.change(() => this.game.advance());
  }

  private tap(spot: Spot, isDrop: boolean): void {
    if (this.snapshot.next === "throw") return this.throwDice();
    if (!this.awaitsMove) return;
    // A piece that is dragged back to where it was has not been tapped.
    if (isDrop && this.hand && endOf(this.hand.path) === spot) return;
    const { game, snapshot, hand, hint } = this;
    const outcome = tap({ kind: this.layout.kind, game, snapshot, hand, hint }, spot);
    if (outcome.type === "refuse") {
      this.refusal = { spot: outcome.spot, reason: outcome.reason };
      return this.around.sound({ sound: "refuse", delay: 0 });
    }
    // The hint shows a whole move, so its end is where the peg stops.
    const path = outcome.type === "play" ? outcome.path : outcome.hand.path;
    const isHinted = path.length > 1 && path[0] === hint?.[0] && endOf(path) === endOf(hint ?? []);
    const shownHops = isDrop ? path.length - 1 : this.hopsMadeAlong(path);
    if (isDrop) this.around.sound({ sound: "step", delay: 0 });
    if (outcome.type === "play" || isHinted) return this.play(path, shownHops);

    this.hand = outcome.hand;
    this.flight = { path: path.slice(shownHops) };
    if (path.length === 1) this.around.sound({ sound: "pick", delay: 0 });
    for (const cue of hopCues(path.length - 1 - shownHops, "jump")) this.around.sound(cue);
  }

  /** How many hops of a path the piece in the hand has made already. */
  private hopsMadeAlong(path: Path): number {
    const made = this.hand?.path ?? [];
    let hops = 0;
    while (hops + 1 < path.length && made[hops + 1] === path[hops + 1]) hops += 1;
    return hops;
  }

  private putDown(): void {
    this.hand = null;
    this.flight = null;
  }

  private confirm(): void {
    const path = this.readyMove;
    if (path) this.play(path, this.hopsMadeAlong(path));
  }

  private play(path: Path, shownHops: number): void {
    const { mover } = this.snapshot;
    if (mover !== null) this.change(() => this.game.play(mover, path), shownHops);
  }

  private undo(): void {
    if (this.isMidChain) return this.putDown();
    if (!this.canUndo) return;
    this.isWatching = false;
    this.change(() => this.game.undo());
  }

  /** Makes a change to the game, stores it, shows it, and goes on. A refused one does nothing. */
  private change(work: () => void, shownHops = 0): void {
    const before = this.sides;
    if (attempt(work) === null) return;
    this.sides = sidesOf(this.kept, this.layout.kind);
    const added = this.game.stepsAfter(before.snapshot.place);
    this.steps = [...this.steps.filter((step) => step.place <= this.snapshot.place), ...added];
    this.latest = added.length > 0 ? added : "undone";
    this.notice = null;
    this.prepareTurn();
    this.around.save();

    const last = added[added.length - 1];
    const hasWinner = this.snapshot.winners.length > before.snapshot.winners.length;
    const hasEnded =
      this.snapshot.next === "nothing" || (this.sides.isFinished && !before.isFinished);
    this.owesResult = last !== undefined && (hasWinner || hasEnded);
    this.flight = last && "path" in last ? { path: last.path.slice(shownHops) } : null;
    for (const cue of last ? cuesOf(last, shownHops) : []) this.around.sound(cue);
    this.resume(last && last.kind !== "resign" && last.kind !== "stop" ? timeOf(last) : BREATH);
  }

  /** An only move is put in the hand, for the person to see and play. */
  private prepareTurn(): void {
    const [first, second] = this.awaitsMove ? this.snapshot.moves : [];
    this.hand = first?.[0] !== undefined && !second ? handWith(this.snapshot, first[0]) : null;
    this.hint = null;
  }
}
