// Puluc's dice: four kernels of maize, each with a dot on one face.
import type { JSX } from "preact";

/** It is about 30 across, and centred on the origin. */
export function Kernel({ hasDot }: { hasDot: boolean }): JSX.Element {
  const outline = "M-14-8q0-9 14-9t14 9q-1 14-8 22q-6 5-12 0q-7-8-8-22Z";
  return (
    <g>
      <path class="shadow" d={outline} transform="translate(1 3)" />
      <path class="kernel" d={outline} />
      {hasDot && <circle class="kernel-dot" cy="-3" r="6" />}
    </g>
  );
}

interface Props {
  faces: readonly boolean[] | undefined;
  score: number | undefined;
  /** Whether the score has been used, and whether the dice have only just fallen. */
  state: "spent" | "fresh" | "still";
  colour: number;
  isUpright: boolean;
}

/** The four dice in a line, and then their score. The whole is 220 long and centred. */
export function Dice({ faces, score, state, colour, isUpright }: Props): JSX.Element {
  const at = (offset: number): string =>
    isUpright ? `translate(0 ${offset})` : `translate(${offset} 0)`;
  return (
    <g class={`dice dice-${state} colour-${colour}`}>
      {[0, 1, 2, 3].map((die) => (
        <g key={die} transform={`${at(die * 40 - 88)} rotate(${[-14, 9, -6, 16][die] ?? 0})`}>
          <g class={`die die-${die}`}>
            <Kernel hasDot={faces?.[die] ?? false} />
          </g>
        </g>
      ))}
      <g transform={at(82)}>
        <g class="score">
          <circle r="24" />
          <text>{score ?? "?"}</text>
        </g>
      </g>
    </g>
  );
}
