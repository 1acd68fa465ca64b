// Suggests another skill after a streak of wins or of losses against the computer.
import type { GameKind } from "../../rules/types.ts";
import type { KeyValueStorage } from "../platform.ts";
import { asFields, parseFields, readOrNull, tryToWrite } from "../storage/safe-access.ts";
import { MAX_SKILL, MIN_SKILL } from "./setup.ts";

const STREAK_LENGTH = 3;
const SKILL_CHANGE = 2;

/** It is stored as it is, so none of its fields may be renamed. */
interface GameResult {
  id: string;
  skill: number;
  hasWon: boolean;
}

/** Stores a result. A game that is undone and finished again counts once. */
export function recordResult(storage: KeyValueStorage, kind: GameKind, result: GameResult): void {
  const others = recentResults(storage, kind).filter(({ id }) => id !== result.id);
  const results = [...others, result].slice(-STREAK_LENGTH);
  tryToWrite(storage, keyOf(kind), JSON.stringify({ results }));
}

/** Returns the skill to try next, if the last three games were at this one and ended alike. */
export function suggestSkill(
  storage: KeyValueStorage,
  kind: GameKind,
  skill: number,
): number | null {
  const results = recentResults(storage, kind).filter((result) => result.skill === skill);
  if (results.length < STREAK_LENGTH) return null;

  let suggested = skill;
  if (results.every(({ hasWon }) => hasWon)) suggested = Math.min(MAX_SKILL, skill + SKILL_CHANGE);
  if (results.every(({ hasWon }) => !hasWon)) suggested = Math.max(MIN_SKILL, skill - SKILL_CHANGE);
  return suggested === skill ? null : suggested;
}

function recentResults(storage: KeyValueStorage, kind: GameKind): GameResult[] {
  const { results } = parseFields(readOrNull(storage, keyOf(kind)));
  if (!Array.isArray(results)) return [];
  return results.map(asFields).map(({ id, skill, hasWon }) => ({
    id: String(id),
    skill: Number(skill),
    hasWon: hasWon === true,
  }));
}

function keyOf(kind: GameKind): string {
  return `jeux-results-${kind}`;
}
