// The colour of each player.
import type { GameKind, Player } from "../rules/types.ts";
import type { Words } from "./en.ts";

/** An index from 0 to 5, into the names of the colours and the `.colour-N` styles. */
export type Colour = number;

const BLUE: Colour = 3;

/** In Chinese checkers each player has the colour of its own index. Puluc is red against blue. */
export function colourOf(kind: GameKind, player: Player): Colour {
  return kind === "puluc" && player === 1 ? BLUE : player;
}

export function colourName(words: Words, kind: GameKind, player: Player): string {
  return words.colours[colourOf(kind, player)] ?? "";
}
