// Suggests another skill after a run of wins or of losses against the computer.
import type { Kind } from "../rules/types.ts";
import type { KeyValues } from "./ports.ts";
import { HIGHEST_SKILL, LOWEST_SKILL } from "./setup.ts";
import { asFields, fieldsOf, readOrNull, tryToWrite } from "./stored-values.ts";

const RUN = 3;
const SKILL_STEP = 2;

export interface Result {
  id: string;
  skill: number;
  hasWon: boolean;
}

function recentResults(storage: KeyValues, kind: Kind): Result[] {
  const { results } = fieldsOf(readOrNull(storage, `jeux-results-${kind}`));
  if (!Array.isArray(results)) return [];
  return results.map(asFields).map(({ id, skill, hasWon }) => ({
    id: String(id),
    skill: Number(skill),
    hasWon: hasWon === true,
  }));
}

/** A game that is undone and finished again counts once. */
export function noteResult(storage: KeyValues, kind: Kind, result: Result): void {
  const others = recentResults(storage, kind).filter(({ id }) => id !== result.id);
  const results = [...others, result].slice(-RUN);
  tryToWrite(storage, `jeux-results-${kind}`, JSON.stringify({ results }));
}

/** The skill to try next, if the last three games were at this one and all went the same way. */
export function suggestedSkill(storage: KeyValues, kind: Kind, skill: number): number | null {
  const results = recentResults(storage, kind).filter((result) => result.skill === skill);
  const wins = results.filter((result) => result.hasWon).length;
  if (results.length < RUN || (wins > 0 && wins < RUN)) return null;
  const wanted = wins > 0 ? skill + SKILL_STEP : skill - SKILL_STEP;
  const suggested = Math.min(HIGHEST_SKILL, Math.max(LOWEST_SKILL, wanted));
  return suggested === skill ? null : suggested;
}
