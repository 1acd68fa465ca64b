// Trying a move of a review again, inside the same stored game.
import { attempt } from "../rules/game.ts";
import type { Path } from "../rules/types.ts";
import { type Kept, reopen } from "./shelf.ts";

/** The computer's skill when it stands in for a friend on another device. */
const STAND_IN_SKILL = 10;

/** The game at a place, where `better` was the better move. */
export function beginRetry(kept: Kept, place: number, better: Path): Kept {
  const game = kept.game.retry(place, kept.seed);
  for (const { player, team } of game.snapshot().seats) {
    if (kept.correspondence && team !== kept.correspondence.team)
      game.setSeat(player, STAND_IN_SKILL);
  }
  // A retry inside a retry still leads back to the game as it was played.
  const retry = kept.retry
    ? {
        ...kept.retry,
        place: Math.min(place, kept.retry.place),
        better: place <= kept.retry.place ? better : kept.retry.better,
      }
    : {
        place,
        better,
        playedSession: kept.game.stored(),
        playedRecord: attempt(() => kept.game.record()) ?? "",
      };
  return { ...kept, game, retry };
}

/** The game as it was played, with the retry as a variation. */
export function endRetry(kept: Kept): Kept {
  const { retry, seed } = kept;
  const played = retry && reopen(retry.playedSession, retry.playedRecord, seed);
  const game = played && attempt(() => played.withRetry(kept.game, retry.place, seed));
  return { ...kept, game: game ?? played ?? kept.game, retry: null };
}
