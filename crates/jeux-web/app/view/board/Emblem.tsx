// The shape that goes with each colour, for those who cannot tell the colours apart.
import type { JSX } from "preact";
import type { Colour } from "../../words/colours.ts";

/** A disc, a triangle, a square, a diamond, a star and a cross. Each is about 14 across. */
const SHAPES = [
  "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  "M0-7 6.5 4.5H-6.5Z",
  "M-4.8-4.8h9.6v9.6h-9.6Z",
  "M0-7 6 0 0 7-6 0Z",
  "M0-7.5 2.1-2.6 7.2-2.2 3.3 1.3 4.5 6.4 0 3.7-4.5 6.4-3.3 1.3-7.2-2.2-2.1-2.6Z",
  "M-2-6.5h4v4.5h4.5v4H2v4.5h-4V2h-4.5v-4H-2Z",
];

export function Emblem({ colour }: { colour: Colour }): JSX.Element {
  return <path class="emblem" d={SHAPES[colour]} />;
}
