// A review: the moves of a game to step through, and what the engine makes of them.
import { attempt } from "../../rules/game.ts";
import type { Analysis, Board, Entry, MoveAnalysis, Throw } from "../../rules/types.ts";
import type { Cancel, Platform } from "../platform.ts";
import type { ActiveGame } from "../play/active-game.ts";

/**
 * How many nodes the engine searches for each position of a Chinese checkers game. Puluc needs no
 * such limit, because it is solved and its values are looked up.
 */
const ANALYSIS_NODES = 4000;

/** Its methods take the index of a move in `moves`. */
export class Review {
  /** The moves and passes, without the throws and rulings. */
  readonly moves: Entry[];
  analysis: Analysis | null = null;
  percentDone = 0;
  hasFailed = false;
  private cancelJob: Cancel | null = null;

  constructor(
    readonly active: ActiveGame,
    private readonly platform: Pick<Platform, "canRunEngine" | "runJob">,
    private readonly onChange: () => void,
  ) {
    this.moves = movesAmong(active.entries);
  }

  /**
   * Whether the engine can run and has moves to analyse. A correspondence game, played by
   * exchanging links, must be over first, so that neither player gets the engine's help.
   */
  get canAnalyse(): boolean {
    const { correspondence, isFinished } = this.active.seating;
    return this.platform.canRunEngine && this.moves.length > 0 && (!correspondence || isFinished);
  }

  /** Starts the analysis, unless it is done or under way. */
  analyse(): void {
    if (this.analysis || this.cancelJob || !this.canAnalyse) return;
    const { game, layout } = this.active;
    this.hasFailed = false;
    this.cancelJob = this.platform.runJob({
      json: game.analysisJob(),
      nodes: layout.kind === "dames" ? ANALYSIS_NODES : undefined,
      isWorthFinishing: false,
      onProgress: (percent) => {
        this.percentDone = percent;
        this.onChange();
      },
      onAnswer: (answer) => this.finish(attempt(() => game.readAnalysis(answer))),
      onFailure: () => this.finish(null),
    });
  }

  /** Stops an analysis that is under way. */
  pause(): void {
    this.cancelJob?.();
    this.cancelJob = null;
  }

  /** Returns the board before a move. An index past the last move gives the current board. */
  boardBefore(index: number): Board {
    const move = this.moves[index];
    const board = move && this.active.game.boardAt(move.ply - 1);
    return board ?? this.active.snapshot.board;
  }

  /** Returns the throw that a Puluc move used. */
  throwBefore(index: number): Throw | undefined {
    const move = this.moves[index];
    const previous = move && this.active.entries.find(({ ply }) => ply === move.ply - 1);
    return previous?.kind === "throw" ? previous : undefined;
  }

  analysisOf(index: number): MoveAnalysis | undefined {
    const move = this.moves[index];
    return move && this.analysis?.moves.find(({ ply }) => ply === move.ply - 1);
  }

  /** Returns whether the move at `index` was forced: its player had no other legal move. */
  wasOnlyMove(index: number): boolean {
    const move = this.moves[index];
    const { game, seed } = this.active.saved;
    const before = move && attempt(() => game.rewoundTo(move.ply - 1, seed));
    // If the earlier position cannot be rebuilt, the move is not reported as forced.
    return before ? before.snapshot().legalMoves.length <= 1 : false;
  }

  /** Returns whether a person at this device made the move, and the engine found a better one. */
  canRetry(index: number): boolean {
    const isLocal = this.active.seating.isLocal(this.moves[index]?.player ?? null);
    return isLocal && Boolean(this.analysisOf(index)?.better);
  }

  /** Returns the indexes of the moves that can be retried and were graded worse than "good". */
  mistakes(): number[] {
    const isMistake = (index: number): boolean =>
      this.canRetry(index) && this.analysisOf(index)?.grade !== "good";
    return [...this.moves.keys()].filter(isMistake);
  }

  /** Returns the next mistake after a move. After the last, it goes round to the first. */
  nextMistake(after: number): number | undefined {
    const others = this.mistakes().filter((index) => index !== after);
    return others.find((index) => index > after) ?? others[0];
  }

  private finish(analysis: Analysis | null): void {
    this.cancelJob = null;
    this.analysis = analysis;
    this.hasFailed = analysis === null;
    this.onChange();
  }
}

/** Returns the entries that a review steps through. */
export function movesAmong(entries: Entry[]): Entry[] {
  return entries.filter(({ kind }) => kind === "peg" || kind === "piece" || kind === "pass");
}
