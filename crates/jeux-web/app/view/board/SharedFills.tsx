// The gradients and the wood grain that every picture refers to by their ids.
import type { JSX } from "preact";
import { MAX_PLAYERS } from "../../rules/types.ts";

export function SharedFills(): JSX.Element {
  return (
    <svg class="visually-hidden" aria-hidden="true">
      {Array.from({ length: MAX_PLAYERS }, (_, colour) => (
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
