// Makes one player's goal stand out, with a ring around it and a flag beside its tip.
import type { JSX } from "preact";
import type { Point, SpotCentre } from "../../../rules/types.ts";
import type { Colour } from "../../../words/colours.ts";
import { Emblem } from "../Emblem.tsx";
import { convexHull, distance, pointsText, translation } from "../geometry.ts";
import { HOLE_SPACING, Holes } from "./Wood.tsx";

const BOARD_CENTRE: Point = { x: 0, y: 0 };

interface Props {
  colour: Colour;
  holes: SpotCentre[];
}

export function FlaggedGoal({ colour, holes }: Props): JSX.Element | null {
  const [tip] = [...holes].sort((a, b) => distance(b, BOARD_CENTRE) - distance(a, BOARD_CENTRE));
  if (!tip) return null;
  const outline = pointsText(convexHull(holes));
  return (
    <g class={`flagged-goal colour-${colour}`}>
      <polygon class="goal-ring" points={outline} />
      <polygon class="goal-inside" points={outline} />
      <Holes holes={holes} />
      <g class="flag" transform={`${translation(flagPosition(tip))} scale(1.2)`}>
        <path class="flag-pole" d="M-14 22V-22" />
        <path class="flag-cloth" d="M-14-21q9-4 17 0t17 0V4q-9 4-17 0t-17 0Z" />
        <g transform="translate(3 -8)">
          <Emblem colour={colour} />
        </g>
      </g>
    </g>
  );
}

/**
 * The flag stands off the wood: above or below a tip at the side, and to the right of any other.
 */
function flagPosition({ x, y }: Point): Point {
  const isAtTheSide = Math.abs(x) > HOLE_SPACING;
  if (isAtTheSide) return { x: x - 8 * Math.sign(x), y: y + 58 * Math.sign(y) };
  return { x: x + 66, y: y - 2 * Math.sign(y) };
}
