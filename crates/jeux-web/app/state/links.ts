// Games that come from outside: links and files.
import { Game } from "../rules/game.ts";
import type { Player } from "../rules/types.ts";
import type { Kept } from "./shelf.ts";

/** Chats drop a `-` or a `_` at the end of a link, so every link ends with this letter. */
const LAST_LETTER = "z";

/** A game as it arrived. With a team, it is a friend's link that hands over that side. */
export interface Incoming {
  id: string;
  seed: bigint;
  game: Game;
  team: Player | null;
}

export function isLink(fragment: string): boolean {
  return /^#(play|game)(=|%3D)/i.test(fragment);
}

/** The link for a friend who holds a side, or else a copy for anyone. */
export function fragmentFor({ id, seed, game }: Kept, team: Player | null): string {
  const note = team === null ? "" : `${id} ${seed.toString(16)} ${team}`;
  return `#play=${game.link(note)}${LAST_LETTER}`;
}

/** Whatever follows the link, such as a full stop, is left out. It throws a fault. */
export function readLink(fragment: string): Incoming {
  const [, form, body = ""] = /^#(play|game)(?:=|%3D)([\w-]*)/i.exec(fragment) ?? [];
  if (form === "game") {
    const own = identityOf(new TextEncoder().encode(body));
    return { ...own, game: Game.openRecordLink(body, own.seed), team: null };
  }
  const text = body.slice(0, -LAST_LETTER.length);
  const [, id, seed, team] = /^(\w{1,32}) ([\da-f]{1,16}) ([0-5])$/.exec(Game.linkNote(text)) ?? [];
  if (id && seed && team) {
    const shared = BigInt(`0x${seed}`);
    return { id, seed: shared, game: Game.openLink(text, shared), team: Number(team) };
  }
  const own = identityOf(new TextEncoder().encode(text));
  return { ...own, game: Game.openLink(text, own.seed), team: null };
}

/** It throws a fault. */
export function readFile(bytes: Uint8Array): Incoming {
  const own = identityOf(bytes);
  return { ...own, game: Game.open(bytes, own.seed), team: null };
}

/** The same bytes are always the same game, with the same dice. */
function identityOf(bytes: Uint8Array): { id: string; seed: bigint } {
  // Two 32-bit hashes in the manner of FNV-1a, with different multipliers.
  let high = 0x811c9dc5;
  let low = 0x811c9dc5;
  for (const byte of bytes) {
    high = Math.imul(high ^ byte, 0x01000193);
    low = Math.imul(low ^ byte, 0x9e3779b1);
  }
  const seed = (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
  return { id: seed.toString(16), seed };
}
