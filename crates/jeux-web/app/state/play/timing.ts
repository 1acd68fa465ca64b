// How long the board takes to show each entry, and which sounds go with it.
import { squaresCovered } from "../../rules/paths.ts";
import type { Entry } from "../../rules/types.ts";
import type { Sound } from "../platform.ts";

/** The time of one hop of a peg. */
export const HOP_MS = 240;
/** The time in which a Puluc piece passes one square. */
export const SQUARE_MS = 130;
/** The rest between one entry and the next. */
export const PAUSE_MS = 350;
/** The rest after a capture or a pass, which needs reading. */
const LONG_PAUSE_MS = 1100;
const THROW_MS = 750;

export interface TimedSound {
  sound: Sound;
  delayMs: number;
}

/** Returns how long the computer waits after an entry, so that a person can follow it. */
export function displayTimeOf(entry: Entry | undefined): number {
  switch (entry?.kind) {
    case "throw":
      return THROW_MS + PAUSE_MS;
    case "peg":
      return (entry.path.length - 1) * HOP_MS + PAUSE_MS;
    case "piece": {
      const hasTakenPieces = entry.captured + entry.removed > 0;
      return squaresCovered(entry.path) * SQUARE_MS + (hasTakenPieces ? LONG_PAUSE_MS : PAUSE_MS);
    }
    case "pass":
    case "draw":
      return LONG_PAUSE_MS;
    default:
      return PAUSE_MS;
  }
}

/** Returns a sound for the landing of each of so many hops. */
export function hopSounds(hops: number, sound: Sound): TimedSound[] {
  return Array.from({ length: hops }, (_, hop) => ({ sound, delayMs: (hop + 1) * HOP_MS }));
}

/** Returns the sounds of an entry, less the hops that were shown while a person built the move. */
export function soundsOf(entry: Entry | undefined, shownHops: number): TimedSound[] {
  switch (entry?.kind) {
    case "throw":
      return [{ sound: "dice", delayMs: 0 }];
    case "peg":
      return hopSounds(entry.path.length - 1 - shownHops, entry.jumps > 0 ? "jump" : "step");
    case "piece": {
      const delayMs = shownHops > 0 ? 0 : squaresCovered(entry.path) * SQUARE_MS;
      if (entry.captured > 0) return [{ sound: "capture", delayMs }];
      return [{ sound: entry.returned > 0 ? "home" : "step", delayMs }];
    }
    default:
      return [];
  }
}
