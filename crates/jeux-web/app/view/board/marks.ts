// What a board can show besides its pieces.
import type { Path, Player, Spot } from "../../rules/types.ts";
import type { MoveAnimation } from "../../state/play/active-game.ts";
import type { Selection } from "../../state/play/selection.ts";

export interface Marks {
  /** The player whose goal stands out. */
  flaggedPlayer?: Player | null;
  /** The move that led to this position. */
  lastMove?: Path | undefined;
  /** In a review, the move that was played from this position. */
  played?: Path | undefined;
  /** A hint, a better move, or the move of a lesson. */
  advice?: Path | null | undefined;
  selection?: Selection | null;
  /** The pieces that can be selected. Only Puluc marks them. */
  movable?: readonly Spot[];
  /** The spots that the selected piece can reach. */
  targets?: readonly Spot[];
  /** The spot on which a tap was just refused. */
  refused?: Spot | undefined;
  animation?: MoveAnimation | null;
  showsCoordinates?: boolean;
}
