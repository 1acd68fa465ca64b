// Builds a move from taps.
//
// In Chinese checkers, a tap on any hole that the selected peg can reach takes it there. If it
// could jump on from there, it waits for another tap, and a tap on the peg itself ends the turn.
import type { Game } from "../../rules/game.ts";
import { endOf, originOf } from "../../rules/paths.ts";
import type { IllegalReason, Path, Snapshot, Spot } from "../../rules/types.ts";

/** The piece that a person has selected. */
export interface Selection {
  /** Its origin, and then each hole that it has landed in so far. */
  path: Path;
  /** The whole path of each legal move that goes further. */
  options: Path[];
}

/** A tap that did nothing, and why. A "blocked" piece is the mover's own, but has no move. */
export interface Refusal {
  spot: Spot;
  reason: IllegalReason | "blocked";
}

type TapResult =
  | { type: "select"; selection: Selection }
  | { type: "play"; path: Path }
  | { type: "refuse"; refusal: Refusal };

/** All that decides what a tap means. */
interface Turn {
  game: Game;
  snapshot: Snapshot;
  selection: Selection | null;
  hint: Path | null;
}

export function selectPiece({ legalMoves }: Snapshot, origin: Spot): Selection {
  return { path: [origin], options: legalMoves.filter((path) => originOf(path) === origin) };
}

/** Returns what a tap on a hole means in Chinese checkers. */
export function tapHole(turn: Turn, hole: Spot): TapResult {
  const { game, snapshot, selection, hint } = turn;
  const origin = originOf(selection?.path);
  if (!selection || origin === undefined) {
    return hint && endOf(hint) === hole ? { type: "play", path: hint } : trySelecting(turn, hole);
  }

  const hasJumped = selection.path.length > 1;
  if (hasJumped && endOf(selection.path) === hole) return { type: "play", path: selection.path };
  if (isMoversPiece(snapshot, hole)) return trySelecting(turn, hole);

  // A move that continues the hops so far is preferred to one that starts again from the origin.
  const candidates = [...selection.options, ...selectPiece(snapshot, origin).options];
  const move = candidates.find((path) => endOf(path) === hole);
  if (!move) return refuse(hole, game.whyIllegal(origin, hole) ?? "no-route");

  // A tap on an earlier landing takes the peg back there.
  const landingIndex = selection.path.indexOf(hole);
  const path = landingIndex > 0 ? selection.path.slice(0, landingIndex + 1) : move;
  const options = game.continuations(path);
  if (options.length === 0) return { type: "play", path };
  return { type: "select", selection: { path, options } };
}

/** Returns what a tap on a square means in Puluc, where a piece has at most one move. */
export function tapSquare(turn: Turn, square: Spot): TapResult {
  const { game, snapshot, selection, hint } = turn;
  const selectedMove = selection?.options[0];
  if (selectedMove?.includes(square)) return { type: "play", path: selectedMove };

  const selecting = trySelecting(turn, square);
  if (selecting.type === "select") return selecting;
  if (hint && endOf(hint) === square) return { type: "play", path: hint };

  // A tap on a square that some piece can reach selects that piece.
  const arrivingFrom = originOf(snapshot.legalMoves.find((path) => endOf(path) === square));
  if (arrivingFrom !== undefined) return trySelecting(turn, arrivingFrom);

  const origin = originOf(selectedMove);
  if (origin === undefined || isMoversPiece(snapshot, square)) return selecting;
  return refuse(square, game.whyIllegal(origin, square) ?? "wrong-distance");
}

function trySelecting({ game, snapshot }: Turn, spot: Spot): TapResult {
  const selection = selectPiece(snapshot, spot);
  if (selection.options.length > 0) return { type: "select", selection };
  return refuse(spot, game.whyIllegal(spot) ?? "blocked");
}

function refuse(spot: Spot, reason: Refusal["reason"]): TapResult {
  return { type: "refuse", refusal: { spot, reason } };
}

function isMoversPiece({ board, mover }: Snapshot, spot: Spot): boolean {
  return board.piles.some((pile) => pile.spot === spot && pile.owner === mover);
}
