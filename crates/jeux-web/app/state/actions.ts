// Everything that a person can do.
import type { Kind, Player, Spot } from "../rules/types.ts";
import type { Dialog } from "./dialogs.ts";
import type { Route } from "./routes.ts";
import type { Settings } from "./settings.ts";
import type { Setup } from "./setup.ts";

export type TableAction =
  | { type: "tap"; spot: Spot }
  /** A dragged piece was let go over a spot. */
  | { type: "drop"; spot: Spot }
  | { type: "lift"; spot: Spot }
  | { type: "put-down" }
  /** Plays the move in the hand, or passes if there is no other. */
  | { type: "confirm" }
  | { type: "throw" }
  | { type: "hint" }
  | { type: "undo" }
  | { type: "redo" }
  | { type: "resign"; player: Player }
  | { type: "stop" }
  /** Lets a computer go on that has failed, or that waits while another tab has the game. */
  | { type: "resume" }
  | { type: "watch" }
  | { type: "rename"; player: Player; name: string };

export type Action =
  | { type: "table"; action: TableAction }
  | { type: "go"; route: Route }
  | { type: "back" }
  /** The address has changed, as by the browser's Back or a pasted link. */
  | { type: "navigated" }
  /** Another tab has written to the storage. */
  | { type: "storage-changed" }
  | { type: "show"; dialog: Dialog | null }
  | { type: "set"; changes: Partial<Settings> }
  | { type: "choose"; kind: Kind; changes: Partial<Setup> }
  | { type: "start"; kind: Kind }
  | { type: "rematch"; skill: number | null }
  /** Opens a link that was pasted, as it must be where the installed page is not given links. */
  | { type: "open-link"; text: string }
  | { type: "open-file"; bytes: Uint8Array }
  /** Opens a link that is at odds with the stored game, as a game of its own. */
  | { type: "open-apart"; fragment: string }
  | { type: "download"; id: string }
  | { type: "delete"; id: string }
  | { type: "look"; move: number }
  | { type: "analyse" }
  | { type: "retry" }
  | { type: "end-retry" };
