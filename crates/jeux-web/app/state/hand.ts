// Building a move from taps.
//
// In Chinese checkers a tap on any hole that a peg can reach takes it there. If it could jump on
// from there it waits for another tap, and a tap on the peg itself ends the turn.
import type { Game } from "../rules/game.ts";
import type { Kind, Obstacle, Path, Snapshot, Spot } from "../rules/types.ts";

/** The piece that a person has picked up. */
export interface Hand {
  /** Its origin, then each landing so far. */
  path: Path;
  /** The whole path of each legal move that goes further. */
  options: Path[];
}

export interface Refusal {
  spot: Spot;
  reason: Obstacle | "blocked";
}

export type Outcome =
  { type: "hold"; hand: Hand } | { type: "play"; path: Path } | ({ type: "refuse" } & Refusal);

export interface Situation {
  kind: Kind;
  game: Game;
  snapshot: Snapshot;
  hand: Hand | null;
  hint: Path | null;
}

export function endOf(path: Path): Spot | undefined {
  return path[path.length - 1];
}

export function handWith({ moves }: Snapshot, origin: Spot): Hand {
  return { path: [origin], options: moves.filter((path) => path[0] === origin) };
}

export function tap(situation: Situation, spot: Spot): Outcome {
  return situation.kind === "dames" ? tapHole(situation, spot) : tapSquare(situation, spot);
}

function pickUp({ game, snapshot }: Situation, spot: Spot): Outcome {
  const hand = handWith(snapshot, spot);
  if (hand.options.length > 0) return { type: "hold", hand };
  return { type: "refuse", spot, reason: game.obstacle(spot) ?? "blocked" };
}

function tapHole(situation: Situation, spot: Spot): Outcome {
  const { game, snapshot, hand, hint } = situation;
  const origin = hand?.path[0];
  if (!hand || origin === undefined) {
    return hint && endOf(hint) === spot ? { type: "play", path: hint } : pickUp(situation, spot);
  }
  if (hand.path.length > 1 && endOf(hand.path) === spot) return { type: "play", path: hand.path };
  const owner = snapshot.board.piles.find((pile) => pile.spot === spot)?.owner;
  if (owner === snapshot.mover) return pickUp(situation, spot);

  const landing = hand.path.indexOf(spot);
  const ways = [...hand.options, ...handWith(snapshot, origin).options];
  const way = ways.find((path) => endOf(path) === spot);
  if (!way) return { type: "refuse", spot, reason: game.obstacle(origin, spot) ?? "no-route" };
  const path = landing > 0 ? hand.path.slice(0, landing + 1) : way;
  const options = game.continuations(path);
  return options.length > 0 ? { type: "hold", hand: { path, options } } : { type: "play", path };
}

function tapSquare(situation: Situation, spot: Spot): Outcome {
  const { game, snapshot, hand, hint } = situation;
  const [held] = hand?.options ?? [];
  if (held?.includes(spot)) return { type: "play", path: held };
  const picked = pickUp(situation, spot);
  if (picked.type === "hold") return picked;
  if (hint && endOf(hint) === spot) return { type: "play", path: hint };

  const [arriving] = snapshot.moves.find((path) => endOf(path) === spot) ?? [];
  if (arriving !== undefined) return pickUp(situation, arriving);
  const owner = snapshot.board.piles.find((pile) => pile.spot === spot)?.owner;
  if (held?.[0] === undefined || owner === snapshot.mover) return picked;
  return { type: "refuse", spot, reason: game.obstacle(held[0], spot) ?? "wrong-distance" };
}
