// A game with all that the page knows about it, and the JSON in which it is stored.
//
// Games that were stored must go on opening. A field may be added to the JSON, but none may be
// renamed or removed, which is why it still calls a ply a `place`.
import { attempt, Game } from "../../rules/game.ts";
import { MAX_PLAYERS, type Path, type Player } from "../../rules/types.ts";
import { asFields, isIntegerIn, parseFields } from "./safe-access.ts";

/** The `sharedPly` of a game for which no link has been shown yet. */
export const NEVER_SHARED = -1;

/** A `Date` holds no time further than about this many milliseconds from 1970. */
const MAX_TIME = 8e15;

/** This device's part in a game that is played by links. */
export interface Correspondence {
  /** The side that this device holds. */
  team: Player;
  /** The ply up to which a friend may have seen the game. Nothing before it can be undone. */
  sharedPly: number;
}

/** Another try at a move of a review. While it lasts, it takes the place of the real game. */
interface Retry {
  /** The ply from which the player tries again. */
  ply: number;
  /** The real game, as a serialized session and as a record. */
  playedSession: string;
  playedRecord: string;
  /** The move that the review found better, which is the retry's first hint. */
  better: Path;
}

export interface SavedGame {
  id: string;
  game: Game;
  seed: bigint;
  /** When it was last changed, in milliseconds since 1970. */
  time: number;
  correspondence: Correspondence | null;
  retry: Retry | null;
}

export function encodeSavedGame({ game, seed, time, correspondence, retry }: SavedGame): string {
  return JSON.stringify({
    record: attempt(() => game.record()),
    // JSON would round a 64-bit number.
    seed: String(seed),
    time,
    session: game.serialize(),
    correspondence: correspondence && {
      team: correspondence.team,
      sharedPlace: correspondence.sharedPly,
    },
    retry: retry && {
      place: retry.ply,
      better: retry.better,
      playedSession: retry.playedSession,
      playedRecord: retry.playedRecord,
    },
  });
}

/** Returns the game in a stored text, or null if the text is missing or damaged. */
export function decodeSavedGame(id: string, text: string | null): SavedGame | null {
  const fields = parseFields(text);
  if (typeof fields.seed !== "string" || !/^\d{1,20}$/.test(fields.seed)) return null;
  const seed = BigInt(fields.seed);
  const game = reopen(fields.session, fields.record, seed);
  if (!game) return null;
  return {
    id,
    game,
    seed,
    time: timeOf(text),
    correspondence: decodeCorrespondence(fields.correspondence),
    retry: decodeRetry(fields.retry),
  };
}

/**
 * Opens a serialized session, or else a record. The first release stored only the record, and a
 * later release may store a session that this one cannot read.
 */
export function reopen(session: unknown, record: unknown, seed: bigint): Game | null {
  if (typeof session === "string") {
    const game = attempt(() => Game.deserialize(session));
    if (game) return game;
  }
  if (typeof record !== "string") return null;
  return attempt(() => Game.open(new TextEncoder().encode(record), seed));
}

/** Returns when a stored game was last changed, or 0 if its text does not say. */
export function timeOf(text: string | null): number {
  const { time } = parseFields(text);
  return typeof time === "number" && Math.abs(time) < MAX_TIME ? time : 0;
}

function decodeCorrespondence(value: unknown): Correspondence | null {
  const { team, sharedPlace: sharedPly } = asFields(value);
  if (!isIntegerIn(team, 0, MAX_PLAYERS - 1)) return null;
  if (!isIntegerIn(sharedPly, NEVER_SHARED, Infinity)) return null;
  return { team, sharedPly };
}

function decodeRetry(value: unknown): Retry | null {
  const { place: ply, playedSession, playedRecord, better } = asFields(value);
  if (typeof playedSession !== "string" || typeof playedRecord !== "string") return null;
  if (!isIntegerIn(ply, 0, Infinity) || !Array.isArray(better)) return null;
  return { ply, playedSession, playedRecord, better: better.map(String) };
}
