import type { Path, Player, Spot } from "../../rules/types.ts";
import type { Hand } from "../../state/hand.ts";
import type { Flight } from "../../state/table.ts";

/** What a board shows besides its pieces. */
export interface Marks {
  /** The player whose goal stands out. */
  mover?: Player | null;
  /** The move that led here. */
  trail?: Path | undefined;
  /** A move to point out, as in a review or a lesson. */
  played?: Path | undefined;
  /** A hint, or a better move. */
  advice?: Path | null | undefined;
  hand?: Hand | null;
  /** The pieces that can be picked up. */
  movable?: readonly Spot[];
  targets?: readonly Spot[];
  refused?: Spot | undefined;
  flight?: Flight | null;
  showsCoordinates?: boolean;
}
