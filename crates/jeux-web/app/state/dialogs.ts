// What can be shown over a screen.
import type { Fault } from "../rules/types.ts";

export type Dialog =
  | { type: "menu" }
  | { type: "settings" }
  | { type: "names" }
  | { type: "paste" }
  | { type: "result" }
  | { type: "resign" }
  /** A link for the friend who holds the other side, or a copy for anyone. */
  | { type: "link"; isForFriend: boolean }
  | { type: "unsaved"; id: string }
  | { type: "delete"; id: string }
  | { type: "damaged-game"; id: string }
  | { type: "missing-game" }
  | { type: "damaged-link" }
  | { type: "altered-link"; fragment: string }
  | { type: "bad-file"; fault: Fault };

/** A remark about the whole game, which stays until something is played. */
export type Notice = "other-tab" | "older-link" | "already-kept" | "no-hint";
