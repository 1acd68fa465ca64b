// The game that is on the screen: the selected piece, the hint, and the computer's turns.
import { attempt, type Game } from "../../rules/game.ts";
import { endOf, haveSameEnds, originOf, pathOf } from "../../rules/paths.ts";
import type { Entry, Layout, Path, Player, Seat, Snapshot, Spot } from "../../rules/types.ts";
import type { GameAction } from "../actions.ts";
import type { Cancel, Platform } from "../platform.ts";
import type { SavedGame } from "../storage/saved-game.ts";
import { bottomPlayerOf, type Seating, seatingOf } from "./seating.ts";
import { type Refusal, type Selection, selectPiece, tapHole, tapSquare } from "./selection.ts";
import { displayTimeOf, hopSounds, PAUSE_MS, soundsOf, type TimedSound } from "./timing.ts";

/** The nodes for a hint in Chinese checkers. In Puluc, a hint comes from the solution. */
const HINT_NODES = 60_000;

/** What an active game needs from the app that holds it. */
export interface GameHost {
  platform: Pick<Platform, "canRunEngine" | "runJob" | "setTimer">;
  playSounds(sounds: TimedSound[]): void;
  /**
   * Runs the work of a timer or a job and then redraws, unless another tab has changed the game.
   */
  runIfCurrent(work: () => void): void;
  save(): void;
  /** Called when the game has its result, or when somebody wins while the others play on. */
  onResult(): void;
}

/** A move to show on its way. The board animates each of these objects once. */
export interface MoveAnimation {
  path: Path;
}

/** What the engine is working on. */
interface Thinking {
  about: "move" | "hint";
  percentDone: number;
}

/** A remark about the whole game, which stays until something is played. */
export type Notice = "other-tab" | "older-link" | "already-stored" | "hint-failed";

/** Why the computer does not play, although it is its turn. */
export type Stall = "engine-failed" | "engine-unsupported" | "other-tab";

export class ActiveGame {
  readonly bottomPlayer: Player;
  readonly layout: Layout;
  seating: Seating;
  entries: Entry[];
  /** What the last change did, for the dice to tumble and for a screen reader to say. */
  lastChange: Entry[] | "undone" = [];
  selection: Selection | null = null;
  hint: Path | null = null;
  refusal: Refusal | null = null;
  notice: Notice | null = null;
  animation: MoveAnimation | null = null;
  thinking: Thinking | null = null;
  stall: Stall | null = null;
  /** Whether the computers play on after the last person has finished. */
  private isWatching = false;
  /** Whether a result is to be shown once the last move has been seen. */
  private isResultPending = false;
  /** Stops the one timer or job that is under way. */
  private cancelWork: Cancel | null = null;

  constructor(
    readonly saved: SavedGame,
    private readonly host: GameHost,
  ) {
    this.bottomPlayer = bottomPlayerOf(saved);
    this.layout = saved.game.layout(this.bottomPlayer);
    this.seating = seatingOf(saved, this.layout.kind);
    this.entries = saved.game.entriesAfter(0);
    this.beginTurn();
  }

  get game(): Game {
    return this.saved.game;
  }

  get snapshot(): Snapshot {
    return this.seating.snapshot;
  }

  /** The last move or ruling. It stays the same through the throw that follows it. */
  get lastMove(): Entry | undefined {
    return this.entries.slice(-2).findLast(({ kind }) => kind !== "throw");
  }

  /** Whether a person at this device is to move or to throw. */
  get isLocalTurn(): boolean {
    return this.seating.isLocal(this.snapshot.mover);
  }

  get canThrow(): boolean {
    return this.isLocalTurn && this.snapshot.next === "throw";
  }

  get canMove(): boolean {
    return this.isLocalTurn && this.snapshot.next === "move";
  }

  get mustPass(): boolean {
    return this.canMove && this.snapshot.legalMoves[0]?.length === 0;
  }

  /** Whether the selected peg has jumped, and waits to jump again or to stop. */
  get isMidChain(): boolean {
    return this.selection !== null && this.selection.path.length > 1;
  }

  /** The move that the "confirm" action would play. */
  get moveToConfirm(): Path | null {
    if (this.mustPass) return [];
    if (!this.selection) return null;
    if (this.layout.kind === "puluc") return this.selection.options[0] ?? null;
    return this.isMidChain ? this.selection.path : null;
  }

  /** Whether this game has hints at all. The engine helps nobody in a game by links. */
  get hasHints(): boolean {
    return this.host.platform.canRunEngine && !this.seating.correspondence;
  }

  get canHint(): boolean {
    return this.hasHints && this.canMove && !this.mustPass && !this.thinking;
  }

  /** An undo cannot go behind the start of a retry, or behind what a friend has been sent. */
  get canUndo(): boolean {
    const { undoPly } = this.snapshot;
    const earliestPly = this.saved.retry?.ply ?? this.saved.correspondence?.sharedPly ?? 0;
    return this.isMidChain || (undoPly !== null && undoPly >= earliestPly);
  }

  /** The seats here that can resign now. */
  get resignableSeats(): Seat[] {
    // A link goes round three or more friends in turn, and one sent out of turn would fork the
    // game.
    const mustWait = this.seating.friends.length > 1 && !this.isLocalTurn;
    if (this.seating.isFinished || mustWait) return [];
    return this.seating.localSeats.filter((seat) => seat.rank === null);
  }

  /**
   * A game whose winner is known can be stopped, but not on behalf of a friend who is elsewhere.
   */
  get canStop(): boolean {
    const { canStop, winners } = this.snapshot;
    return canStop && winners.length > 0 && !this.seating.correspondence;
  }

  /**
   * The player whose goal has the flag. The page says "head for your flag", so the flag follows the
   * turn only where several seats are played here.
   */
  get flaggedPlayer(): Player | null {
    const { mover } = this.snapshot;
    const [seat, ...otherSeats] = this.seating.localSeats;
    if (mover === null || !seat || otherSeats.length > 0) return mover;
    return seat.player;
  }

  /** Whether a retry began with the review's better move, and nobody here has played since. */
  get hasJustFoundBetterMove(): boolean {
    const { retry } = this.saved;
    if (!retry) return false;
    const [first, ...later] = this.entries.filter(
      ({ ply, player }) => ply > retry.ply && this.seating.isLocal(player),
    );
    const path = pathOf(first);
    return path !== undefined && later.length === 0 && haveSameEnds(path, retry.better);
  }

  private get isComputersTurn(): boolean {
    const mover = this.seating.seatOf(this.snapshot.mover);
    const isComputer = mover !== undefined && mover.skill !== null;
    return isComputer && (this.isWatching || !this.seating.isFinished);
  }

  /** Performs an action. One that is not allowed now does nothing. */
  act(action: GameAction): void {
    this.refusal = null;
    switch (action.type) {
      case "tap":
        return this.tap(action.spot, "tap");
      case "drag-start":
        // Picking up the selected piece, or dropping it where it was, is not a tap on it.
        if (!this.isSelected(action.spot)) this.tap(action.spot, "tap");
        return;
      case "drop":
        if (!this.isSelected(action.spot)) this.tap(action.spot, "drop");
        return;
      case "deselect":
        return this.deselect();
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
        return this.resign(action.player);
      case "stop":
        if (this.canStop) this.change(() => this.game.stop());
        return;
      case "watch":
        this.isWatching = true;
        return this.resume();
      case "resume":
        return this.resume();
      case "rename":
        return this.rename(action.player, action.name);
    }
  }

  /** Notes that a friend's link is on the screen, so the moves in it can no longer be undone. */
  markLinkSent(): void {
    if (!this.seating.hasUnsentLink || !this.saved.correspondence) return;
    this.saved.correspondence.sharedPly = this.snapshot.ply;
    this.host.save();
  }

  /** Stops the timer or the job that is under way. */
  pause(): void {
    this.cancelWork?.();
    this.cancelWork = null;
    this.thinking = null;
    this.refusal = null;
  }

  /** After a delay, goes on with whatever needs no person: the result, or the computer's turn. */
  resume(delayMs = PAUSE_MS): void {
    this.pause();
    this.stall = null;
    if (!this.isResultPending && !this.isComputersTurn) return;
    const proceed = (): void => this.host.runIfCurrent(() => this.proceed());
    this.cancelWork = this.host.platform.setTimer(delayMs, proceed);
  }

  /** Leaves the computer's moves to the tab that made the last change. */
  yieldToOtherTab(): void {
    this.notice = "other-tab";
    if (this.isComputersTurn) this.stall = "other-tab";
  }

  /** Animates the last move, as when a friend's link has just brought it. */
  replayLastMove(): void {
    const last = this.entries.at(-1);
    const path = pathOf(last);
    this.animation = path ? { path } : null;
    this.lastChange = last ? [last] : [];
    this.isResultPending = this.seating.isFinished;
    this.resume(displayTimeOf(last));
  }

  private proceed(): void {
    if (this.isResultPending) {
      this.isResultPending = false;
      return this.host.onResult();
    }
    const job = this.game.moveJob();
    if (job === undefined) this.change(() => this.game.advance());
    else if (!this.host.platform.canRunEngine) this.stall = "engine-unsupported";
    else this.think("move", job, (answer) => this.change(() => this.game.playAnswer(answer)));
  }

  private think(about: Thinking["about"], job: string, onAnswer: (answer: string) => void): void {
    this.pause();
    const thinking = { about, percentDone: 0 };
    this.thinking = thinking;
    const isPuluc = this.layout.kind === "puluc";
    this.cancelWork = this.host.platform.runJob({
      json: job,
      nodes: about === "hint" && !isPuluc ? HINT_NODES : undefined,
      isWorthFinishing: isPuluc,
      onProgress: (percent) =>
        this.host.runIfCurrent(() => {
          thinking.percentDone = percent;
        }),
      onAnswer: (answer) =>
        this.host.runIfCurrent(() => {
          this.pause();
          onAnswer(answer);
        }),
      onFailure: () =>
        this.host.runIfCurrent(() => {
          this.pause();
          if (about === "move") this.stall = "engine-failed";
          else this.notice = "hint-failed";
        }),
    });
  }

  private askForHint(): void {
    if (!this.canHint) return;
    this.notice = null;
    const { retry } = this.saved;
    if (retry?.ply === this.snapshot.ply) return this.showHint(retry.better);
    const onlyMove = this.onlyMove();
    if (onlyMove) return this.showHint(onlyMove);
    this.think("hint", this.game.hintJob(), (answer) =>
      this.showHint(attempt(() => this.game.readHint(answer))),
    );
  }

  private showHint(hint: Path | null): void {
    this.hint = hint;
    this.selectOriginOf(hint);
  }

  private throwDice(): void {
    if (this.canThrow) this.change(() => this.game.advance());
  }

  private isSelected(spot: Spot): boolean {
    return endOf(this.selection?.path) === spot;
  }

  private tap(spot: Spot, gesture: "tap" | "drop"): void {
    if (this.canThrow) return this.throwDice();
    if (!this.canMove) return;
    const result = this.layout.kind === "dames" ? tapHole(this, spot) : tapSquare(this, spot);
    if (result.type === "refuse") {
      this.refusal = result.refusal;
      return this.host.playSounds([{ sound: "refuse", delayMs: 0 }]);
    }

    // A dropped piece is already at the end of its path, so none of its hops is animated.
    const path = result.type === "play" ? result.path : result.selection.path;
    const hops = path.length - 1;
    const shownHops = gesture === "drop" ? hops : this.hopsAlreadyMade(path);
    if (gesture === "drop") this.host.playSounds([{ sound: "step", delayMs: 0 }]);
    // A hint is a whole move, so a peg that follows it stops even if it could jump on.
    if (result.type === "play" || this.followsHint(path)) return this.play(path, shownHops);

    this.selection = result.selection;
    this.animation = { path: path.slice(shownHops) };
    if (hops === 0) this.host.playSounds([{ sound: "select", delayMs: 0 }]);
    else this.host.playSounds(hopSounds(hops - shownHops, "jump"));
  }

  private followsHint(path: Path): boolean {
    return path.length > 1 && this.hint !== null && haveSameEnds(path, this.hint);
  }

  /** Returns how many of a path's first hops the selected peg has made already. */
  private hopsAlreadyMade(path: Path): number {
    const made = this.selection?.path ?? [];
    let hops = 0;
    while (hops + 1 < path.length && made[hops + 1] === path[hops + 1]) hops += 1;
    return hops;
  }

  private deselect(): void {
    this.selection = null;
    this.animation = null;
  }

  private confirm(): void {
    const path = this.moveToConfirm;
    if (path) this.play(path, this.hopsAlreadyMade(path));
  }

  private play(path: Path, shownHops: number): void {
    const { mover } = this.snapshot;
    if (mover !== null) this.change(() => this.game.play(mover, path), shownHops);
  }

  private undo(): void {
    if (this.isMidChain) return this.deselect();
    if (!this.canUndo) return;
    this.isWatching = false;
    this.change(() => this.game.undo());
  }

  private resign(player: Player): void {
    const canResign = this.resignableSeats.some((seat) => seat.player === player);
    if (canResign) this.change(() => this.game.resign(player));
  }

  private rename(player: Player, name: string): void {
    if (!this.seating.isLocal(player)) return;
    attempt(() => this.game.setName(player, name));
    this.seating = seatingOf(this.saved, this.layout.kind);
    this.host.save();
  }

  /** Changes the game, saves it, shows the change and goes on. A refused change does nothing. */
  private change(makeChange: () => void, shownHops = 0): void {
    const before = this.seating;
    if (attempt(makeChange) === null) return;

    this.seating = seatingOf(this.saved, this.layout.kind);
    const added = this.game.entriesAfter(before.snapshot.ply);
    const remaining = this.entries.filter(({ ply }) => ply <= this.snapshot.ply);
    this.entries = [...remaining, ...added];
    this.lastChange = added.length > 0 ? added : "undone";
    this.notice = null;
    this.beginTurn();
    this.host.save();

    const last = added.at(-1);
    const path = pathOf(last);
    this.isResultPending = last !== undefined && this.hasResultSince(before);
    this.animation = path ? { path: path.slice(shownHops) } : null;
    this.host.playSounds(soundsOf(last, shownHops));
    this.resume(displayTimeOf(last));
  }

  private hasResultSince(before: Seating): boolean {
    const hasNewWinner = this.snapshot.winners.length > before.snapshot.winners.length;
    const hasJustFinished = this.seating.isFinished && !before.isFinished;
    return hasNewWinner || hasJustFinished || this.snapshot.next === "nothing";
  }

  /** An only move is selected but not played, so that the person sees it happen. */
  private beginTurn(): void {
    this.hint = null;
    this.selectOriginOf(this.onlyMove());
  }

  private onlyMove(): Path | null {
    const { legalMoves } = this.snapshot;
    return this.canMove && legalMoves.length === 1 ? (legalMoves[0] ?? null) : null;
  }

  private selectOriginOf(path: Path | null): void {
    const origin = originOf(path);
    this.selection = origin === undefined ? null : selectPiece(this.snapshot, origin);
  }
}
