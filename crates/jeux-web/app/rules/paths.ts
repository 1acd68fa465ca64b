// Small questions about paths and entries.
import type { Entry, Path, Spot } from "./types.ts";

export function originOf(path: Path | null | undefined): Spot | undefined {
  return path?.[0];
}

export function endOf(path: Path | null | undefined): Spot | undefined {
  return path?.at(-1);
}

/** Returns whether two paths make the same move, by whatever route. */
export function haveSameEnds(first: Path, second: Path): boolean {
  return originOf(first) === originOf(second) && endOf(first) === endOf(second);
}

/** Returns the path of an entry that moved a piece. */
export function pathOf(entry: Entry | undefined): Path | undefined {
  return entry && "path" in entry ? entry.path : undefined;
}

/** Returns the number of squares that a Puluc move covers. */
export function squaresCovered(path: Path): number {
  return Math.abs(Number(endOf(path)) - Number(originOf(path)));
}
