import type { JSX } from "preact";
import { Emblem } from "./Marble.tsx";

const THICKNESS = 7;
const TALLEST = 24;

/** How far above the bottom piece each of so many stands. */
function riseOf(pieces: number): number {
  return Math.min(THICKNESS, TALLEST / Math.max(1, pieces - 1));
}

interface Props {
  /** From the bottom piece up. */
  colours: readonly number[];
  /** Draws only some of them, so that the rest can move. */
  from?: number;
  to?: number;
}

/** Wooden discs on one another, 48 across and centred on the origin. */
export function Stack({ colours, from = 0, to = colours.length }: Props): JSX.Element {
  const rise = riseOf(colours.length);
  const base = (rise * (colours.length - 1) - THICKNESS) / 2;
  return (
    <g>
      {from === 0 && to > 0 && (
        <ellipse class="shadow" cx="1.5" cy={base + THICKNESS + 2.5} rx="25" ry="14" />
      )}
      {colours.slice(from, to).map((colour, index) => (
        <g
          key={index}
          class={`disc colour-${colour}`}
          transform={`translate(0 ${base - rise * (from + index)})`}
        >
          <path class="disc-side" d={`M-24 0v${THICKNESS}a24 13.5 0 0 0 48 0V0Z`} />
          <ellipse class="disc-top" rx="24" ry="13.5" fill={`url(#marble-${colour})`} />
          <g transform="scale(1.5 0.95)">
            <Emblem colour={colour} />
          </g>
        </g>
      ))}
    </g>
  );
}
