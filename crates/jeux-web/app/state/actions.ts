// Everything that a person can do, and the two things that the browser reports.
import type { GameKind, Player, Spot } from "../rules/types.ts";
import type { Dialog } from "./dialogs.ts";
import type { Route } from "./routes.ts";
import type { Settings } from "./settings.ts";
import type { Setup } from "./setup/setup.ts";

/** An action on the game that is being played. */
export type GameAction =
  | { type: "tap"; spot: Spot }
  | { type: "drag-start"; spot: Spot }
  /** A dragged piece was let go over a spot. */
  | { type: "drop"; spot: Spot }
  | { type: "deselect" }
  /** Plays the selected move, or passes if there is no move. */
  | { type: "confirm" }
  | { type: "throw" }
  | { type: "hint" }
  | { type: "undo" }
  | { type: "redo" }
  | { type: "resign"; player: Player }
  /** Ends a game whose winner is known. */
  | { type: "stop" }
  /** Lets a computer go on that has failed, or that waits while another tab has the game. */
  | { type: "resume" }
  /** Lets the computers play on after the last person has finished. */
  | { type: "watch" }
  | { type: "rename"; player: Player; name: string };

export type Action =
  | { type: "game"; action: GameAction }
  | { type: "go"; route: Route }
  | { type: "back" }
  /** The address has changed, as by the browser's Back or a pasted link. */
  | { type: "navigated" }
  /** Another tab has written to the storage. */
  | { type: "storage-changed" }
  /** Opens a dialog, or with null, closes the one that is open. */
  | { type: "show"; dialog: Dialog | null }
  | { type: "change-settings"; changes: Partial<Settings> }
  | { type: "change-setup"; kind: GameKind; changes: Partial<Setup> }
  | { type: "start"; kind: GameKind }
  /** Plays again with the same seats. A skill replaces that of the computers. */
  | { type: "rematch"; skill: number | null }
  /** Opens a link that was pasted. An installed page may have no other way to be given one. */
  | { type: "open-link"; text: string }
  | { type: "open-file"; bytes: Uint8Array }
  /** Follows a link that disagrees with the stored game, and keeps a copy of that game. */
  | { type: "accept-altered-link"; fragment: string }
  | { type: "download"; id: string }
  | { type: "delete"; id: string }
  /** Shows another move of the review, by its index. */
  | { type: "review-move"; move: number }
  | { type: "analyse" }
  /** Lets the player try again the move that the review shows. */
  | { type: "begin-retry" }
  | { type: "end-retry" };
