// What Puluc's board shows that Chinese checkers has no use for.
import type { PieceMove, Player, Throw } from "../../../rules/types.ts";

export interface PulucScene {
  /** The player whose spiral is at the bottom, or on a wide screen, on the left. */
  bottomPlayer: Player;
  /** Whether a strip beside the track shows the dice and the pieces that have left the game. */
  hasTray: boolean;
  lastThrow?: Throw | undefined;
  /** Whether that throw has only just been made, so that the dice tumble. */
  isNewThrow?: boolean;
  /** The last move, whose capture stays marked. */
  lastMove?: PieceMove | undefined;
}
