// Plane geometry for drawing the boards, and for telling which spot a finger means.
import type { Point, Spot, SpotCentre } from "../../rules/types.ts";

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Returns the point at some distance from `from`, on the line to `to`. */
export function towards(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Returns the direction from one point to another, as an angle for SVG's `rotate`. */
export function degreesBetween(from: Point, to: Point): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

export function nearest<T extends Point>(point: Point, among: readonly T[]): T | undefined {
  return [...among].sort((a, b) => distance(point, a) - distance(point, b))[0];
}

interface Snapping {
  /** The spots that a near miss is taken to mean. */
  preferred: readonly Spot[];
  /** How far from a preferred spot a point may be. */
  preferredReach: number;
  /** How far from any other spot a point may be. */
  reach: number;
}

/** Returns the spot that a point means, or null if it is too far from all of them. */
export function snap(point: Point, spots: readonly SpotCentre[], snapping: Snapping): Spot | null {
  const preferredSpots = spots.filter(({ spot }) => snapping.preferred.includes(spot));
  const preferred = nearest(point, preferredSpots);
  if (preferred && distance(point, preferred) <= snapping.preferredReach) return preferred.spot;
  const closest = nearest(point, spots);
  return closest && distance(point, closest) <= snapping.reach ? closest.spot : null;
}

/** Returns the centres of some spots, in their order. */
export function centresOf(
  wanted: readonly Spot[] | null | undefined,
  all: readonly SpotCentre[],
): SpotCentre[] {
  return (wanted ?? []).flatMap((name) => all.filter(({ spot }) => spot === name));
}

/** Returns the spots row by row from the top, each row from the left. */
export function rowsOf(spots: readonly SpotCentre[]): SpotCentre[][] {
  // Heights that differ only by a rounding error are the same row.
  const heightOf = ({ y }: Point): number => Math.round(10 * y);
  const heights = [...new Set(spots.map(heightOf))].sort((a, b) => a - b);
  return heights.map((height) =>
    spots.filter((spot) => heightOf(spot) === height).sort((a, b) => a.x - b.x),
  );
}

/** Returns the corners of the smallest convex shape around some points, by the monotone chain. */
export function convexHull(points: readonly Point[]): Point[] {
  const leftToRight = [...points].sort((a, b) => Math.round(a.x - b.x) || a.y - b.y);
  const rightToLeft = [...leftToRight].reverse();
  return [...halfHull(leftToRight), ...halfHull(rightToLeft)];
}

/** Returns the corners along one side. It leaves out the last, with which the other side begins. */
function halfHull(sorted: Point[]): Point[] {
  const corners: Point[] = [];
  for (const point of sorted) {
    while (!turnsLeft(corners.at(-2), corners.at(-1), point)) corners.pop();
    corners.push(point);
  }
  return corners.slice(0, -1);
}

/**
 * Returns whether the path through the three points turns left, or true if it has fewer points. A
 * cross product of up to 1 counts as a straight line, to allow for rounding.
 */
function turnsLeft(a: Point | undefined, b: Point | undefined, c: Point): boolean {
  if (!a || !b) return true;
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x) > 1;
}

/** Returns the `points` attribute of an SVG polyline or polygon. */
export function pointsText(points: readonly Point[]): string {
  return points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
}

/** Returns the SVG transform that moves the origin to a point. */
export function translation({ x, y }: Point): string {
  return `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
}
