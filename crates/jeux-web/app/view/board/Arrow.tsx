// An arrow along the path of a move.
import type { JSX } from "preact";
import type { Point } from "../../rules/types.ts";
import { degreesBetween, pointsText, towards, translation } from "./geometry.ts";

interface Props {
  points: readonly Point[];
  /** A "preview" shows where the selected Puluc piece would land. */
  kind: "played" | "advice" | "preview";
}

/** The head, with its outline, reaches this far to each side of the line. */
export const ARROW_HALF_WIDTH = 14;

/** The line starts this far from the first point, so that it leaves the piece in sight. */
const START_GAP = 18;
/** The line ends this far before the last point, under the head. */
const END_GAP = 6;

export function Arrow({ points, kind }: Props): JSX.Element | null {
  const [first, second] = points;
  const [beforeLast, last] = points.slice(-2);
  if (!first || !second || !beforeLast || !last) return null;

  const start = towards(first, second, START_GAP);
  const end = towards(last, beforeLast, END_GAP);
  const line = pointsText([start, ...points.slice(1, -1), end]);
  const headTransform = `${translation(last)} rotate(${degreesBetween(beforeLast, last)})`;
  // The head is drawn between the line's edge and the line, so that they share one outline.
  return (
    <g class={`arrow arrow-${kind}`}>
      <polyline class="arrow-edge" points={line} />
      <path class="arrow-head" d="M11 0-9-12V12Z" transform={headTransform} />
      <polyline class="arrow-line" points={line} />
    </g>
  );
}
