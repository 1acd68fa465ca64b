// The six colours. Each has a shape of its own, for those who cannot tell them apart.
import type { JSX } from "preact";

/** A disc, a triangle, a square, a diamond, a star and a cross, about 14 across. */
const EMBLEMS = [
  "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  "M0-7 6.5 4.5H-6.5Z",
  "M-4.8-4.8h9.6v9.6h-9.6Z",
  "M0-7 6 0 0 7-6 0Z",
  "M0-7.5 2.1-2.6 7.2-2.2 3.3 1.3 4.5 6.4 0 3.7-4.5 6.4-3.3 1.3-7.2-2.2-2.1-2.6Z",
  "M-2-6.5h4v4.5h4.5v4H2v4.5h-4V2h-4.5v-4H-2Z",
];

/** The gradients that every picture shares. */
export function Paints(): JSX.Element {
  return (
    <svg class="paints" aria-hidden="true">
      {EMBLEMS.map((_, colour) => (
        <radialGradient
          key={colour}
          id={`marble-${colour}`}
          class={`colour-${colour}`}
          cx="36%"
          cy="30%"
          r="75%"
        >
          <stop offset="0" class="stop-light" />
          <stop offset="0.45" class="stop-main" />
          <stop offset="1" class="stop-dark" />
        </radialGradient>
      ))}
      <linearGradient id="wood" x2="1" y2="1">
        <stop offset="0" class="stop-wood-light" />
        <stop offset="1" class="stop-wood" />
      </linearGradient>
      <linearGradient id="hollow" x2="0" y2="1">
        <stop offset="0" stop-color="#2a1604" stop-opacity="0.72" />
        <stop offset="1" stop-color="#2a1604" stop-opacity="0.3" />
      </linearGradient>
      <pattern
        id="grain"
        width="260"
        height="46"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(-8)"
      >
        <path
          class="grain"
          d="M0 6q65-7 130 0t130 0M0 17q65 5 130 0t130 0M0 23q65 3 130 0t130 0M0 37q65-5 130 0t130 0"
        />
      </pattern>
    </svg>
  );
}

export function Emblem({ colour }: { colour: number }): JSX.Element {
  return <path class="emblem" d={EMBLEMS[colour]} />;
}

/** It is 34 across, and centred on the origin. */
export function Marble({ colour }: { colour: number }): JSX.Element {
  return (
    <g class={`marble colour-${colour}`}>
      <ellipse class="shadow" cx="1.5" cy="4" rx="16.5" ry="15.5" />
      <circle r="16.5" fill={`url(#marble-${colour})`} />
      <Emblem colour={colour} />
      <ellipse class="gleam" cx="-6.5" cy="-9" rx="4.6" ry="2.6" transform="rotate(-12)" />
    </g>
  );
}

/** A marble that stands in a line of text. */
export function Token({ colour }: { colour: number }): JSX.Element {
  return (
    <svg class="token" viewBox="-19 -18 39 39" aria-hidden="true">
      <Marble colour={colour} />
    </svg>
  );
}
