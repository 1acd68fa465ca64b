// Where things are drawn, and which spot a finger or an arrow key means.
import type { Located, Point, Spot } from "../../rules/types.ts";

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function nearest<T extends Point>(point: Point, among: readonly T[]): T | undefined {
  return [...among].sort((a, b) => distance(point, a) - distance(point, b))[0];
}

/** The nearest wanted spot within `reach`, and else the nearest of all within `limit`. */
export function snap(
  point: Point,
  spots: readonly Located[],
  { wanted, reach, limit }: { wanted: readonly Spot[]; reach: number; limit: number },
): Spot | null {
  const closestWanted = nearest(
    point,
    spots.filter(({ spot }) => wanted.includes(spot)),
  );
  if (closestWanted && distance(point, closestWanted) <= reach) return closestWanted.spot;
  const closest = nearest(point, spots);
  return closest && distance(point, closest) <= limit ? closest.spot : null;
}

/** The spots row by row from the top, each row from the left. */
export function rowsOf(spots: readonly Located[]): Located[][] {
  const heights = [...new Set(spots.map(({ y }) => Math.round(y)))].sort((a, b) => a - b);
  return heights.map((height) =>
    spots.filter(({ y }) => Math.round(y) === height).sort((a, b) => a.x - b.x),
  );
}

/** As in a text editor, the column is remembered, so that Up and then Down comes back. */
export interface Cursor {
  spot: Spot;
  column: number;
}

export function walk(spots: readonly Located[], from: Cursor, key: string): Cursor {
  const rows = rowsOf(spots);
  const rowIndex = rows.findIndex((row) => row.some(({ spot }) => spot === from.spot));
  if (key === "ArrowUp" || key === "ArrowDown") {
    const row = rows[rowIndex + (key === "ArrowUp" ? -1 : 1)] ?? [];
    const reached = nearest({ x: from.column, y: row[0]?.y ?? 0 }, row);
    return reached ? { spot: reached.spot, column: from.column } : from;
  }
  const row = rows[rowIndex] ?? [];
  const reached =
    row[row.findIndex(({ spot }) => spot === from.spot) + (key === "ArrowLeft" ? -1 : 1)];
  return reached ? { spot: reached.spot, column: reached.x } : from;
}

/** The corners of the smallest convex shape around some points. */
export function hull(points: readonly Point[]): Point[] {
  const sorted = [...points].sort((a, b) => Math.round(a.x - b.x) || a.y - b.y);
  const half = (run: Point[]): Point[] => {
    const corners: Point[] = [];
    for (const point of run) {
      while (!turnsLeft(corners[corners.length - 2], corners[corners.length - 1], point))
        corners.pop();
      corners.push(point);
    }
    return corners.slice(0, -1);
  };
  return [...half(sorted), ...half([...sorted].reverse())];
}

function turnsLeft(a: Point | undefined, b: Point | undefined, c: Point): boolean {
  return !a || !b || (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x) > 1;
}

export function pointsText(points: readonly Point[]): string {
  return points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
}

export function translation({ x, y }: Point): string {
  return `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
}
