// The pictures of a win: a trophy in the winner's colour, and confetti.
import type { JSX } from "preact";
import type { Colour } from "../../words/colours.ts";
import { Marble } from "../board/Marble.tsx";

const CONFETTI_COUNT = 48;

/** Confetti comes in every colour but black, which is the last. */
const CONFETTI_COLOURS = 5;

export function Confetti(): JSX.Element {
  // The multipliers only scatter the pieces. Unlike random numbers, they survive a new render.
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI_COUNT }, (_, index) => (
        <i
          key={index}
          class={`colour-${index % CONFETTI_COLOURS}`}
          style={{
            left: `${(index * 61.8) % 100}%`,
            animationDelay: `${(index * 137) % 1500}ms`,
            animationDuration: `${2200 + ((index * 293) % 1400)}ms`,
          }}
        />
      ))}
    </div>
  );
}

export function Trophy({ colour }: { colour: Colour }): JSX.Element {
  return (
    <svg class="trophy" viewBox="-60 -50 120 104" aria-hidden="true">
      <path class="trophy-handles" d="M-30-32h-16q0 30 22 32M30-32h16q0 30-22 32" />
      <path class="trophy-stem" d="M-6 12h12q0 18 14 24h-40q14-6 14-24Z" />
      <path class="trophy-cup" d="M-32-44h64q2 60-32 62q-34-2-32-62Z" />
      <rect class="trophy-base" x="-28" y="36" width="56" height="14" rx="4" />
      <g transform="translate(0 -17)">
        <Marble colour={colour} />
      </g>
    </svg>
  );
}
