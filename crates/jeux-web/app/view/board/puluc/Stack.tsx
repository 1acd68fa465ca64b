// Puluc's pieces, as wooden discs on one another.
import type { JSX } from "preact";
import type { Player } from "../../../rules/types.ts";
import { type Colour, colourOf } from "../../../words/colours.ts";
import { Emblem } from "../Emblem.tsx";

const DISC_THICKNESS = 7;

/** The top disc is at most this far above the bottom one, so a tall stack has thinner discs. */
const MAX_HEIGHT = 24;

interface Props {
  /** The colour of each disc, from the bottom up. */
  colours: readonly Colour[];
  /** The range of discs to draw. The others can then be drawn apart, and moved. */
  from?: number;
  to?: number;
}

/**
 * Returns the colours of a pile from the bottom up, with its prisoners below its owner's pieces.
 */
export function pileColours(owner: Player, own: number, prisoners: number): Colour[] {
  return [
    ...Array<Colour>(prisoners).fill(colourOf("puluc", 1 - owner)),
    ...Array<Colour>(own).fill(colourOf("puluc", owner)),
  ];
}

/** The stack is 48 across, and centred on the origin. */
export function Stack({ colours, from = 0, to = colours.length }: Props): JSX.Element {
  const spacing = Math.min(DISC_THICKNESS, MAX_HEIGHT / Math.max(1, colours.length - 1));
  const bottom = (spacing * (colours.length - 1) - DISC_THICKNESS) / 2;
  const drawsBottomDisc = from === 0 && to > 0;
  return (
    <g>
      {drawsBottomDisc && (
        <ellipse class="shadow" cx="1.5" cy={bottom + DISC_THICKNESS + 2.5} rx="25" ry="14" />
      )}
      {colours.slice(from, to).map((colour, index) => (
        <g
          key={index}
          class={`disc colour-${colour}`}
          transform={`translate(0 ${bottom - spacing * (from + index)})`}
        >
          <path class="disc-side" d={`M-24 0v${DISC_THICKNESS}a24 13.5 0 0 0 48 0V0Z`} />
          <ellipse class="disc-top" rx="24" ry="13.5" fill={`url(#marble-${colour})`} />
          <g transform="scale(1.5 0.95)">
            <Emblem colour={colour} />
          </g>
        </g>
      ))}
    </g>
  );
}
