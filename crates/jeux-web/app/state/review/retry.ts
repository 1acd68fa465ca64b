// Lets a player try a move of a review again, inside the same saved game.
import { attempt } from "../../rules/game.ts";
import type { Path } from "../../rules/types.ts";
import { reopen, type SavedGame } from "../storage/saved-game.ts";

/** The computer's skill when it stands in for a friend on another device. */
const STAND_IN_SKILL = 10;

/**
 * Returns the saved game rewound to `ply`, the number of moves, throws and rulings before the move
 * to try again. `better` is the move that the review recommends there. The real game is kept in
 * `retry`, for `endRetry` to restore.
 */
export function beginRetry(saved: SavedGame, ply: number, better: Path): SavedGame {
  const { correspondence, retry } = saved;
  const game = saved.game.rewoundTo(ply, saved.seed);
  for (const { player, team } of game.snapshot().seats) {
    if (correspondence && team !== correspondence.team) game.setSeat(player, STAND_IN_SKILL);
  }

  if (retry) {
    // A retry is already under way, so its copy of the real game is kept. The variation will branch
    // off from the real game at the earlier of the two plies.
    return { ...saved, game, retry: ply <= retry.ply ? { ...retry, ply, better } : retry };
  }
  const playedSession = saved.game.serialize();
  const playedRecord = attempt(() => saved.game.record()) ?? "";
  return { ...saved, game, retry: { ply, better, playedSession, playedRecord } };
}

/** Returns the real game, with the retry as a variation. A game with no retry stays as it is. */
export function endRetry(saved: SavedGame): SavedGame {
  const { retry, seed } = saved;
  if (!retry) return saved;
  const played = reopen(retry.playedSession, retry.playedRecord, seed);
  if (!played) return { ...saved, retry: null };
  const game = attempt(() => played.withVariation(saved.game, retry.ply, seed)) ?? played;
  return { ...saved, game, retry: null };
}
