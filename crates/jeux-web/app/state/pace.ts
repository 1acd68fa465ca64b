// How long things are left on show, and what they sound like.
import type { Path, Step } from "../rules/types.ts";
import type { Sound } from "./ports.ts";

/** In milliseconds, as are the others. */
export const HOP_TIME = 240;
export const SQUARE_TIME = 130;
export const THROW_TIME = 750;
export const BREATH = 350;
const CAPTURE_TIME = 1100;

export function squaresAlong(path: Path): number {
  return Math.abs(Number(path[1]) - Number(path[0]));
}

/** The time that the board takes to show a step. */
export function timeOf(step: Step): number {
  switch (step.kind) {
    case "throw":
      return THROW_TIME + BREATH;
    case "peg":
      return (step.path.length - 1) * HOP_TIME + BREATH;
    case "piece": {
      const isEventful = step.captured + step.removed > 0;
      return squaresAlong(step.path) * SQUARE_TIME + (isEventful ? CAPTURE_TIME : BREATH);
    }
    default:
      return CAPTURE_TIME;
  }
}

export interface Cue {
  sound: Sound;
  delay: number;
}

export function hopCues(hops: number, sound: Sound): Cue[] {
  return Array.from({ length: hops }, (_, hop) => ({ sound, delay: (hop + 1) * HOP_TIME }));
}

/** `shownHops` are those that the peg has made already, in a person's hand. */
export function cuesOf(step: Step, shownHops: number): Cue[] {
  if (step.kind === "throw") return [{ sound: "dice", delay: 0 }];
  if (step.kind === "peg") {
    return hopCues(step.path.length - 1 - shownHops, step.jumps > 0 ? "jump" : "step");
  }
  if (step.kind !== "piece") return [];
  const delay = shownHops > 0 ? 0 : squaresAlong(step.path) * SQUARE_TIME;
  if (step.captured > 0) return [{ sound: "capture", delay }];
  return [{ sound: step.returned > 0 ? "home" : "step", delay }];
}
