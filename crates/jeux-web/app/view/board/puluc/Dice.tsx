// Puluc's dice: four kernels of maize, each with a dot on one face.
import type { JSX } from "preact";
import type { Throw } from "../../../rules/types.ts";
import type { Colour } from "../../../words/colours.ts";

const KERNEL_OUTLINE = "M-14-8q0-9 14-9t14 9q-1 14-8 22q-6 5-12 0q-7-8-8-22Z";

/** Each die lies at its own angle, as if it had been thrown. */
const DIE_ANGLES = [-14, 9, -6, 16];
const DIE_SPACING = 40;
const FIRST_DIE_OFFSET = -88;
const SCORE_OFFSET = 82;

/** The kernel is about 30 across, and centred on the origin. */
export function Kernel({ hasDot }: { hasDot: boolean }): JSX.Element {
  return (
    <g>
      <path class="shadow" d={KERNEL_OUTLINE} transform="translate(1 3)" />
      <path class="kernel" d={KERNEL_OUTLINE} />
      {hasDot && <circle class="kernel-dot" cy="-3" r="6" />}
    </g>
  );
}

interface Props {
  /** Before the first throw, the dice are blank. */
  thrown: Throw | undefined;
  /** The dice are "used" once their score has been played. */
  state: "tumbling" | "still" | "used";
  colour: Colour;
  isUpright: boolean;
}

/** The four dice in a line, and then their score. The whole is about 220 long, and centred. */
export function Dice({ thrown, state, colour, isUpright }: Props): JSX.Element {
  const along = (offset: number): string =>
    isUpright ? `translate(0 ${offset})` : `translate(${offset} 0)`;
  return (
    <g class={`dice dice-${state} colour-${colour}`}>
      {DIE_ANGLES.map((angle, die) => (
        <g key={die} transform={`${along(FIRST_DIE_OFFSET + die * DIE_SPACING)} rotate(${angle})`}>
          <g class={`die die-${die}`}>
            <Kernel hasDot={thrown?.faces[die] ?? false} />
          </g>
        </g>
      ))}
      <g transform={along(SCORE_OFFSET)}>
        <g class="score">
          <circle r="24" />
          <text>{thrown?.score ?? "?"}</text>
        </g>
      </g>
    </g>
  );
}
