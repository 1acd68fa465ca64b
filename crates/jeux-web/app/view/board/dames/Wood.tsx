// The parts of the star that never change: the wood, the lines, the painted goals and the holes.
import type { JSX } from "preact";
import type { DamesLayout, SpotCentre } from "../../../rules/types.ts";
import { centresOf, convexHull, distance, pointsText } from "../geometry.ts";

/** The distance between neighbouring holes, in the units of the drawing. */
export const HOLE_SPACING = 40;

/** How far the side of the board shows below its face. */
export const THICKNESS = 6;

interface Props {
  goals: DamesLayout["goals"];
  holes: SpotCentre[];
}

/**
 * Each shape runs through the centres of its outer holes, and a thick stroke widens and rounds it.
 */
export function Wood({ goals, holes }: Props): JSX.Element {
  const outline = pointsText(convexHull(holes));
  const lines = linesBetweenNeighbours(holes);
  return (
    <g>
      <polygon class="wood-side" points={outline} transform={`translate(0 ${THICKNESS})`} />
      <polygon class="wood-rim" points={outline} />
      <polygon class="wood-face" points={outline} />
      <path class="inlay-edge" d={lines} />
      <path class="inlay" d={lines} />
      <polygon class="wood-grain" points={outline} />
      <path class="play-lines" d={lines} />
      {goals.map(({ player, spots }) => (
        <polygon
          key={player}
          class={`goal colour-${player}`}
          points={pointsText(convexHull(centresOf(spots, holes)))}
        />
      ))}
      <Holes holes={holes} />
    </g>
  );
}

export function Holes({ holes }: { holes: SpotCentre[] }): JSX.Element {
  return (
    <g>
      {holes.map(({ spot, x, y }) => (
        <circle key={spot} class="hole" cx={x} cy={y} r="8.5" />
      ))}
    </g>
  );
}

/** Returns the `d` of an SVG path. */
function linesBetweenNeighbours(holes: SpotCentre[]): string {
  let path = "";
  for (const [index, from] of holes.entries()) {
    for (const to of holes.slice(index + 1)) {
      if (distance(from, to) < 1.1 * HOLE_SPACING) path += `M${pointsText([from, to])}`;
    }
  }
  return path;
}
