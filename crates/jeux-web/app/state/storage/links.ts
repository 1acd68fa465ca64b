// Writes links, and reads the games that come from outside: in links and in files.
import { Game } from "../../rules/game.ts";
import type { Player } from "../../rules/types.ts";
import type { SavedGame } from "./saved-game.ts";

/** Chats drop a `-` or a `_` at the end of a link, so every `#play=` link ends with this letter. */
const LAST_LETTER = "z";

/** The form of a link and its text. Whatever follows, such as a full stop, is left out. */
const LINK_PATTERN = /^#(play|game)(?:=|%3D)([\w-]*)/i;

/** The note in a friend's link: the game's id, its seed in hexadecimal, and the friend's team. */
const NOTE_PATTERN = /^(\w{1,32}) ([\da-f]{1,16}) ([0-5])$/;

export interface IncomingGame {
  id: string;
  seed: bigint;
  game: Game;
  /** The side that a friend's link hands over. A copy or a file hands over none. */
  team: Player | null;
}

export function isLink(fragment: string): boolean {
  return LINK_PATTERN.test(fragment);
}

/** Returns the link for the friend who holds a team, or with no team, a copy for anyone. */
export function writeLink({ id, seed, game }: SavedGame, team: Player | null): string {
  const note = team === null ? "" : `${id} ${seed.toString(16)} ${team}`;
  return `#play=${game.link(note)}${LAST_LETTER}`;
}

/** Returns the game in a link, or throws a fault. */
export function readLink(fragment: string): IncomingGame {
  const [, form, body = ""] = LINK_PATTERN.exec(fragment) ?? [];
  if (form === "game") {
    return openCopy(new TextEncoder().encode(body), (seed) => Game.openRecordLink(body, seed));
  }

  const text = body.slice(0, -LAST_LETTER.length);
  const [, id, hexSeed, team] = NOTE_PATTERN.exec(Game.linkNote(text)) ?? [];
  if (!id || !hexSeed || !team) {
    return openCopy(new TextEncoder().encode(text), (seed) => Game.openLink(text, seed));
  }
  const seed = BigInt(`0x${hexSeed}`);
  return { id, seed, game: Game.openLink(text, seed), team: Number(team) };
}

/** Returns the game in a file, or throws a fault. */
export function readFile(bytes: Uint8Array): IncomingGame {
  return openCopy(bytes, (seed) => Game.open(bytes, seed));
}

/**
 * Takes the id and the seed from a hash, so the same bytes are always one game with the same dice.
 */
function openCopy(bytes: Uint8Array, open: (seed: bigint) => Game): IncomingGame {
  const seed = hash64(bytes);
  return { id: seed.toString(16), seed, game: open(seed), team: null };
}

/** Joins two 32-bit hashes in the manner of FNV-1a, which differ in their multipliers. */
function hash64(bytes: Uint8Array): bigint {
  const offsetBasis = 0x811c9dc5;
  let high = offsetBasis;
  let low = offsetBasis;
  for (const byte of bytes) {
    high = Math.imul(high ^ byte, 0x01000193);
    low = Math.imul(low ^ byte, 0x9e3779b1);
  }
  return (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
}
