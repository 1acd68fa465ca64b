// The games that the browser keeps, each under one key.
//
// A game that the shared storage refuses is kept in the tab's own storage and in memory, so that it
// outlives a reload, and is known to be unsaved.
import { attempt, Game } from "../rules/game.ts";
import type { Path, Player } from "../rules/types.ts";
import type { Ports } from "./ports.ts";
import {
  asFields,
  fieldsOf,
  isWhole,
  keysOrNone,
  readOrNull,
  seedOf,
  tryToWrite,
} from "./stored-values.ts";

const PREFIX = "jeux-game-";

/** Where the first release kept the game of a tab: its key, a space and its text. */
const CURRENT = "jeux-current";

/** The side that this device holds, in a game that is played by links. */
export interface Correspondence {
  team: Player;
  /** The place up to which the friend may have seen the game, so that nothing before it changes. */
  sharedPlace: number;
}

/** Another try at a move of a review. */
export interface Retry {
  place: number;
  /** The stored session and the record of the game as it was played. */
  playedSession: string;
  playedRecord: string;
  /** The move that the review found better. */
  better: Path;
}

export interface Kept {
  id: string;
  game: Game;
  seed: bigint;
  time: number;
  correspondence: Correspondence | null;
  retry: Retry | null;
}

export class Shelf {
  private readonly unsaved = new Map<string, string>();

  constructor(private readonly ports: Pick<Ports, "storage" | "tabStorage">) {
    for (const id of idsIn(keysOrNone(ports.tabStorage))) {
      const text = readOrNull(ports.tabStorage, PREFIX + id);
      if (text === null) continue;
      if (timeOf(text) >= timeOf(readOrNull(ports.storage, PREFIX + id))) this.write(id, text);
      else tryToWrite(ports.tabStorage, PREFIX + id, null);
    }
  }

  ids(): string[] {
    return [...new Set([...idsIn(keysOrNone(this.ports.storage)), ...this.unsaved.keys()])];
  }

  text(id: string): string | null {
    return this.unsaved.get(id) ?? readOrNull(this.ports.storage, PREFIX + id);
  }

  isSaved(id: string): boolean {
    return !this.unsaved.has(id);
  }

  /** It is null if the game is missing or damaged. */
  get(id: string): Kept | null {
    const fields = fieldsOf(this.text(id));
    const seed = seedOf(fields.seed);
    if (seed === null) return null;
    const game = reopen(fields.session, fields.record, seed);
    if (!game) return null;
    return {
      id,
      game,
      seed,
      time: timeOf(this.text(id)),
      correspondence: correspondenceOf(fields.correspondence),
      retry: retryOf(fields.retry),
    };
  }

  /** Fields may be added to what it writes, and none may go. */
  put({ id, game, seed, time, correspondence, retry }: Kept): void {
    const record = attempt(() => game.record());
    const session = game.stored();
    this.write(
      id,
      JSON.stringify({ record, seed: String(seed), time, session, correspondence, retry }),
    );
  }

  /** Frees an id whose stored game is damaged, and keeps that text under another. */
  setAside(id: string, time: number): void {
    const text = this.text(id);
    if (text !== null) this.write(`${id}_${time}`, text);
  }

  remove(id: string): void {
    this.unsaved.delete(id);
    tryToWrite(this.ports.storage, PREFIX + id, null);
    tryToWrite(this.ports.tabStorage, PREFIX + id, null);
  }

  /** The first release stored a link's game again at each opening, and those copies share this. */
  recordOfFirstRelease(id: string): string | null {
    const { session, record } = fieldsOf(this.text(id));
    return session === undefined && typeof record === "string" ? record : null;
  }

  /** What to download of a game, however damaged it is. */
  rescue(id: string): string {
    const { record } = fieldsOf(this.text(id));
    return typeof record === "string" ? record : (this.text(id) ?? "");
  }

  /** The game that the first release was showing in this tab before a reload. */
  takeCurrentOfFirstRelease(): string | null {
    const [, key, text] =
      /^(\S+) (.*)$/s.exec(readOrNull(this.ports.tabStorage, CURRENT) ?? "") ?? [];
    const [id] = idsIn(key ? [key] : []);
    if (!id || !text) return null;
    if (timeOf(text) > timeOf(this.text(id))) this.write(id, text);
    tryToWrite(this.ports.tabStorage, CURRENT, null);
    return id;
  }

  private write(id: string, text: string): void {
    const isSaved = tryToWrite(this.ports.storage, PREFIX + id, text);
    if (isSaved) this.unsaved.delete(id);
    else this.unsaved.set(id, text);
    tryToWrite(this.ports.tabStorage, PREFIX + id, isSaved ? null : text);
  }
}

/** The session if it can be read, as it cannot if a later release stored it, and else the record. */
export function reopen(session: unknown, record: unknown, seed: bigint): Game | null {
  const restored = typeof session === "string" ? attempt(() => Game.restore(session)) : null;
  if (restored || typeof record !== "string") return restored;
  return attempt(() => Game.open(new TextEncoder().encode(record), seed));
}

function idsIn(keys: string[]): string[] {
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

function timeOf(text: string | null): number {
  const { time } = fieldsOf(text);
  return typeof time === "number" && Math.abs(time) < 8e15 ? time : 0;
}

function correspondenceOf(value: unknown): Correspondence | null {
  const { team, sharedPlace } = asFields(value);
  return isWhole(team, 0, 5) && isWhole(sharedPlace, -1, Infinity) ? { team, sharedPlace } : null;
}

function retryOf(value: unknown): Retry | null {
  const { place, playedSession, playedRecord, better } = asFields(value);
  const hasPlayed = typeof playedSession === "string" && typeof playedRecord === "string";
  if (!isWhole(place, 0, Infinity) || !hasPlayed || !Array.isArray(better)) return null;
  return { place, playedSession, playedRecord, better: better.map(String) };
}
