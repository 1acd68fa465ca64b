import type { JSX } from "preact";
import type { Point } from "../../rules/types.ts";
import { distance, pointsText, translation } from "./geometry.ts";

interface Props {
  points: readonly Point[];
  kind: "played" | "advice" | "plan";
}

/** How far from the first centre the line starts, so that it leaves the piece in sight. */
const CLEARANCE = 13;
const HEAD_LENGTH = 14;

function towards(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function Arrow({ points, kind }: Props): JSX.Element | null {
  const [first, second] = points;
  const [beforeLast, last] = points.slice(-2);
  if (!first || !second || !beforeLast || !last) return null;
  const line = pointsText([
    towards(first, second, CLEARANCE),
    ...points.slice(1, -1),
    towards(last, beforeLast, HEAD_LENGTH - 4),
  ]);
  const angle = (Math.atan2(last.y - beforeLast.y, last.x - beforeLast.x) * 180) / Math.PI;
  return (
    <g class={`arrow arrow-${kind}`}>
      <polyline class="arrow-edge" points={line} />
      <path
        class="arrow-head"
        d="M6 0-13-12V12Z"
        transform={`${translation(last)} rotate(${angle})`}
      />
      <polyline class="arrow-line" points={line} />
    </g>
  );
}
