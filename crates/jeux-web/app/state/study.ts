// A review: the moves of a game to step through, and what the computer makes of them.
import { attempt } from "../rules/game.ts";
import type { Board, Review, Step, Throw, Verdict } from "../rules/types.ts";
import type { Cancel, Ports } from "./ports.ts";
import type { Table } from "./table.ts";

/** What each position may spend in Chinese checkers. Puluc is judged by its solution. */
const REVIEW_NODES = 4000;

export class Study {
  /** The moves and passes. */
  readonly moves: Step[];
  review: Review | null = null;
  percent = 0;
  hasFailed = false;
  private cancel: Cancel | null = null;

  constructor(readonly table: Table) {
    this.moves = table.steps.filter(
      ({ kind }) => kind === "peg" || kind === "piece" || kind === "pass",
    );
  }

  /** The computer helps neither of two friends until their game is over. */
  get mayAnalyse(): boolean {
    const { correspondence, isFinished } = this.table.sides;
    return this.moves.length > 0 && (!correspondence || isFinished);
  }

  analyse(ports: Pick<Ports, "think">, onChange: () => void): void {
    if (this.review || this.cancel || !this.mayAnalyse) return;
    const { game, layout } = this.table;
    const conclude = (review: Review | null): void => {
      this.cancel = null;
      this.review = review;
      this.hasFailed = !review;
      onChange();
    };
    this.hasFailed = false;
    this.cancel = ports.think({
      json: game.reviewJob(),
      nodes: layout.kind === "dames" ? REVIEW_NODES : undefined,
      isWorthFinishing: false,
      onProgress: (percent) => {
        this.percent = percent;
        onChange();
      },
      onAnswer: (answer) => conclude(attempt(() => game.takeReview(answer))),
      onFailure: () => conclude(null),
    });
  }

  pause(): void {
    this.cancel?.();
    this.cancel = null;
  }

  /** The board before a move. Past the last move, it is the board as the game stands. */
  boardBefore(index: number): Board {
    const move = this.moves[index];
    return (move && this.table.game.boardAt(move.place - 1)) ?? this.table.snapshot.board;
  }

  throwBefore(index: number): Throw | undefined {
    const step = this.table.steps[(this.moves[index]?.place ?? 0) - 2];
    return step?.kind === "throw" ? step : undefined;
  }

  verdictOn(index: number): Verdict | undefined {
    const move = this.moves[index];
    return move && this.review?.verdicts.find((verdict) => verdict.place === move.place - 1);
  }

  /** Only a person's move can be tried again, and only if there was a better one. */
  canRetry(index: number): boolean {
    const isOwn = this.table.sides.holds(this.moves[index]?.player ?? null);
    return isOwn && Boolean(this.verdictOn(index)?.better);
  }

  /** The moves of the people here that gave something away. */
  slips(): number[] {
    const indexes = this.moves.map((_, index) => index);
    return indexes.filter(
      (index) => this.canRetry(index) && this.verdictOn(index)?.grade !== "good",
    );
  }

  /** After the last slip it goes round to the first. */
  nextSlip(after: number): number | undefined {
    const slips = this.slips();
    return slips.find((index) => index > after) ?? slips.find((index) => index !== after);
  }
}
