// A peg of Chinese checkers, which the page shows as a glass marble.
import type { JSX } from "preact";
import type { Colour } from "../../words/colours.ts";
import { Emblem } from "./Emblem.tsx";

/** The marble is 33 across, and centred on the origin. */
export function Marble({ colour }: { colour: Colour }): JSX.Element {
  return (
    <g class={`marble colour-${colour}`}>
      <ellipse class="shadow" cx="1.5" cy="4" rx="16.5" ry="15.5" />
      <circle r="16.5" fill={`url(#marble-${colour})`} />
      <Emblem colour={colour} />
      <ellipse class="gleam" cx="-6.5" cy="-9" rx="4.6" ry="2.6" transform="rotate(-12)" />
    </g>
  );
}
