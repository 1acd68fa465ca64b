// A review: the moves of a game to step through, and what the engine makes of them.
import { attempt } from "../../rules/game.ts";
import type { Analysis, Board, Entry, MoveAnalysis, Throw } from "../../rules/types.ts";
import type { Cancel, Platform } from "../platform.ts";
import type { ActiveGame } from "../play/active-game.ts";

/** The nodes for each position in Chinese checkers. Puluc is judged by its solution. */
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

  /** The engine helps nobody in a game by links until that game is over. */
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

  /** Returns the board before a move, or past the last move, the board as the game stands. */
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

  /** Returns whether the mover had no other legal move. */
  wasOnlyMove(index: number): boolean {
    const move = this.moves[index];
    const { game, seed } = this.active.saved;
    const before = move && attempt(() => game.rewoundTo(move.ply - 1, seed));
    return before ? before.snapshot().legalMoves.length <= 1 : false;
  }

  /** Only a move of a person here can be tried again, and only if there was a better one. */
  canRetry(index: number): boolean {
    const isLocal = this.active.seating.isLocal(this.moves[index]?.player ?? null);
    return isLocal && Boolean(this.analysisOf(index)?.better);
  }

  /** Returns the indexes of the moves with which the people here gave something away. */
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
