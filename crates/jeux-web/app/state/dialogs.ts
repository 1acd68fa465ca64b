// The dialogs that can be shown over a screen.
import type { Fault } from "../rules/types.ts";

export type Dialog =
  | { type: "menu" }
  | { type: "settings" }
  | { type: "names" }
  | { type: "paste" }
  | { type: "result" }
  | { type: "resign" }
  /** A link for the friend who is to play next, or else a copy of the game for anyone. */
  | { type: "link"; isForFriend: boolean }
  | { type: "unsaved"; id: string }
  | { type: "delete"; id: string }
  | { type: "damaged-game"; id: string }
  | { type: "missing-game" }
  | { type: "damaged-link" }
  | { type: "altered-link"; fragment: string }
  | { type: "bad-file"; fault: Fault };
