// Stores a game from a link or a file. A game that is already stored is never stored a second time,
// and never loses its moves.
import { attempt } from "../../rules/game.ts";
import { endRetry } from "../review/retry.ts";
import type { GameStore } from "./game-store.ts";
import type { IncomingGame } from "./links.ts";
import type { SavedGame } from "./saved-game.ts";

type ImportResult =
  | "new"
  /** A friend's link has added moves to the stored game. */
  | "continued"
  | "same"
  /** A friend's link is behind the stored game. */
  | "older-link"
  /**
   * The same file, or the same link for anyone (not a friend's link), was opened before. The game
   * that was stored then now has a different number of moves.
   */
  | "already-stored"
  /** A friend's link disagrees with the stored game. */
  | "altered";

/** Changes the store only if the result is "new" or "continued". */
export function importGame(store: GameStore, incoming: IncomingGame, time: number): ImportResult {
  const { id, seed, game, team } = incoming;
  const { ply } = game.snapshot();
  const stored = store.load(id);
  if (!stored) {
    // The id may belong to a damaged game, which must not be lost.
    store.backUp(id, time);
    const correspondence = team === null ? null : { team, sharedPly: ply };
    store.save({ id, seed, game, time, correspondence, retry: null });
    return "new";
  }
  if (team === null) return stored.game.snapshot().ply === ply ? "same" : "already-stored";
  return mergeFriendsLink(store, stored.retry ? endRetry(stored) : stored, incoming, time);
}

function mergeFriendsLink(
  store: GameStore,
  saved: SavedGame,
  incoming: IncomingGame,
  time: number,
): ImportResult {
  if (!saved.correspondence) return "altered";
  const ownTeam = saved.correspondence.team;
  const result = saved.game.merge(incoming.game, ownTeam);
  if (result === "older") return "older-link";
  if (result !== "continued") return result;

  // Each friend chooses the name of their own side.
  const { seats, ply } = incoming.game.snapshot();
  for (const { player, team, name } of seats) {
    if (team !== ownTeam && name !== null) attempt(() => saved.game.setName(player, name));
  }
  store.save({ ...saved, time, correspondence: { team: ownTeam, sharedPly: ply } });
  return "continued";
}
