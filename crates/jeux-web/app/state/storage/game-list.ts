// The list of stored games on the home screen.
//
// The first release of this page saved a new copy of a shared game each time that its link was
// opened, and a browser may still hold those copies. Copies that have the same record are listed
// only once, and deleting the listed game deletes them all.
import type { GameKind, Layout, Player } from "../../rules/types.ts";
import { bottomPlayerOf, type Seating, seatingOf } from "../play/seating.ts";
import type { GameStore } from "./game-store.ts";
import { reopen, type SavedGame } from "./saved-game.ts";

export interface GameSummary {
  layout: Layout;
  bottomPlayer: Player;
  seating: Seating;
  time: number;
  /** Whether a player is trying a move of a review again, in place of the real game. */
  isRetry: boolean;
  /** During a retry, the seats and the result of the real game. */
  realSeating: Seating | null;
}

export interface ListedGame {
  id: string;
  /** A damaged game has no summary. */
  summary: GameSummary | null;
}

/** Returns every game once: those in play, then the others. Each group has the latest first. */
export function listGames(store: GameStore): ListedGame[] {
  const games: ListedGame[] = [];
  const listedRecords = new Set<string>();
  for (const id of store.ids()) {
    const record = store.firstReleaseRecord(id);
    if (record !== null) {
      if (listedRecords.has(record)) continue;
      listedRecords.add(record);
    }
    games.push({ id, summary: summarize(store, id) });
  }
  return games.sort(compareGames);
}

/** Returns the id of a game, with those of the copies that the list leaves out. */
export function idsWithCopies(store: GameStore, id: string): string[] {
  const record = store.firstReleaseRecord(id);
  if (record === null) return [id];
  return store.ids().filter((other) => store.firstReleaseRecord(other) === record);
}

function summarize(store: GameStore, id: string): GameSummary | null {
  const saved = store.load(id);
  if (!saved) return null;
  const bottomPlayer = bottomPlayerOf(saved);
  const layout = saved.game.layout(bottomPlayer);
  const seating = seatingOf(saved, layout.kind);
  const realSeating = realSeatingOf(saved, layout.kind);
  return {
    layout,
    bottomPlayer,
    seating,
    time: saved.time,
    isRetry: saved.retry !== null,
    realSeating,
  };
}

function realSeatingOf(saved: SavedGame, kind: GameKind): Seating | null {
  const { retry, seed } = saved;
  const game = retry && reopen(retry.playedSession, retry.playedRecord, seed);
  return game && seatingOf({ ...saved, game, retry: null }, kind);
}

function isInPlay({ summary }: ListedGame): boolean {
  return summary !== null && !summary.seating.isFinished;
}

function compareGames(first: ListedGame, second: ListedGame): number {
  if (isInPlay(first) !== isInPlay(second)) return isInPlay(first) ? -1 : 1;
  return (second.summary?.time ?? 0) - (first.summary?.time ?? 0);
}
