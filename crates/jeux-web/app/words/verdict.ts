// Says how good a move of a review was.
import type { Review } from "../state/review/review.ts";
import type { Words } from "./en.ts";

/** Returns the verdict on a move, or null if the engine has not judged it. */
export function verdictOn(review: Review, index: number, words: Words): string | null {
  const analysis = review.analysisOf(index);
  if (!analysis) return null;
  if (analysis.better) return words.grades[analysis.grade];
  return review.wasOnlyMove(index) ? words.review.onlyMove : words.review.best;
}
