// The screens, and the fragment of the address that each one has.
import type { GameKind } from "../rules/types.ts";

export type Route =
  | { screen: "home" }
  | { screen: "setup"; kind: GameKind }
  | { screen: "setup-rules"; kind: GameKind }
  | { screen: "game"; id: string }
  | { screen: "game-rules"; id: string }
  /** `move` is the index of the move that is shown. */
  | { screen: "review"; id: string; move: number };

export const HOME: Route = { screen: "home" };

export function fragmentOf(route: Route): string {
  switch (route.screen) {
    case "home":
      return "#/";
    case "setup":
      return `#/new/${route.kind}`;
    case "setup-rules":
      return `#/new/${route.kind}/rules`;
    case "game":
      return `#/game/${route.id}`;
    case "game-rules":
      return `#/game/${route.id}/rules`;
    case "review":
      return `#/game/${route.id}/review/${route.move}`;
  }
}

/** Returns the screen that a fragment names. One that names none leads home. */
export function routeOf(fragment: string): Route {
  const [, section, subject, page, move] = fragment.split("/");
  if (section === "new" && (subject === "dames" || subject === "puluc")) {
    return { screen: page === "rules" ? "setup-rules" : "setup", kind: subject };
  }
  if (section !== "game" || !subject) return HOME;
  if (page === "review") {
    return { screen: "review", id: subject, move: Math.max(0, Math.trunc(Number(move)) || 0) };
  }
  return { screen: page === "rules" ? "game-rules" : "game", id: subject };
}

/** Returns the screen that the back arrow leads to when the history has none behind it. */
export function parentOf(route: Route): Route {
  switch (route.screen) {
    case "setup-rules":
      return { screen: "setup", kind: route.kind };
    case "game-rules":
    case "review":
      return { screen: "game", id: route.id };
    default:
      return HOME;
  }
}
